"""Set up .venv with the pinned versions, then run a command in it: python3 bootstrap.py vetobench demo"""

import hashlib
import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
BIN = VENV / ("Scripts" if os.name == "nt" else "bin")


def install() -> None:
    recipe = b"".join((ROOT / name).read_bytes() for name in ("pyproject.toml", "constraints.txt"))
    digest = hashlib.sha256(recipe + bytes(ROOT)).hexdigest()
    stamp = VENV / "installed.sha256"
    if stamp.exists() and stamp.read_text() == digest:
        return
    print("Installing vetobench and its seven frameworks into .venv ...", file=sys.stderr)
    venv.create(VENV, with_pip=True, symlinks=os.name != "nt")
    python = str(BIN / "python")
    subprocess.run([python, "-m", "pip", "install", "-q", "--disable-pip-version-check", "uv"], check=True)
    wanted = ["-c", "constraints.txt", "-e", ".[all]", "--group", "dev"]
    subprocess.run([python, "-m", "uv", "pip", "install", "-q", "-p", python, *wanted], check=True, cwd=ROOT)
    # Where Python is told to write no bytecode, every command would compile these anew.
    ours = [marker.parent for marker in ROOT.glob("*/__init__.py")]
    common = [
        path for name in ("pydantic", "rich", "yaml") for path in VENV.glob(f"lib/*/site-packages/{name}")
    ]
    subprocess.run([python, "-m", "compileall", "-qq", "-j0", *ours, *common], check=False)
    stamp.write_text(digest)


def main(command: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036 (this script runs before anything has checked)
        sys.exit("vetobench needs Python 3.11 or newer.")
    try:
        install()
    except subprocess.CalledProcessError:
        sys.exit("The installation failed; the cause is above.")
    if not command:
        return 0
    os.environ["PATH"] = f"{BIN}{os.pathsep}{os.environ.get('PATH', '')}"
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # the frameworks take half a minute to compile
    program = str(BIN / command[0])
    try:
        if os.name == "nt":
            return subprocess.call([program, *command[1:]])
        os.execv(program, [program, *command[1:]])  # so that signals reach the command itself
    except FileNotFoundError:
        sys.exit(f"There is no command {command[0]!r} in {BIN}.")


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
