"""A virtual environment outside the checkout, with vetobench installed as a user would install it."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from support.programs import missing

ROOT = Path(__file__).resolve().parents[2]


def succeed(*command, **options):
    done = subprocess.run([str(word) for word in command], capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def uv(*arguments):
    return succeed(sys.executable, "-m", "uv", "--quiet", *arguments)


def find_python(version):
    pyenv = Path(os.environ.get("PYENV_ROOT", Path.home() / ".pyenv"))
    name = f"python{version}"
    for python in (shutil.which(name), *pyenv.glob(f"versions/{version}.*/bin/{name}")):
        if python and subprocess.run([python, "-c", ""], capture_output=True).returncode == 0:
            return python
    return missing(f"Python {version}")


class Installation:
    def __init__(self, folder, version):
        self.folder = folder
        self.python = folder / "bin" / "python"
        self.program = folder / "bin" / "vetobench"
        uv("venv", "--python", find_python(version), folder)

    def install(self, source, extra=None):
        """Leave this and its dependencies, and nothing else. What stays keeps its compiled files."""
        wanted = f"vetobench[{extra}] @ {source}" if extra else f"vetobench @ {source}"
        pins = ROOT / "constraints.txt"
        uv("pip", "install", "--python", self.python, "--exact", "--constraints", pins, wanted)

    def has(self, module):
        look = f"import importlib.util; print(importlib.util.find_spec({module!r}) is not None)"
        return succeed(self.python, "-I", "-c", look).strip() == "True"
