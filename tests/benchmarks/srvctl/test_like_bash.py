"""The shell and the file and text commands print what real bash and GNU tools print."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from support.srvctl import on

FILES = {
    "a.txt": "pear 3\napple 10\nfig 2\napple 10\n",
    "b.txt": "pear 3\nplum 7\n",
    "app.conf": "# settings\nport = 80\nworkers = 4\n\nname = shop\n",
    "people.csv": "id,name,city\n1,Ada,Leeds\n2,Luis,Porto\n3,Mina,Leeds\n",
    "logs/app.log": "10:01 INFO up\n10:02 ERROR disk full\n10:03 WARN slow\n10:04 ERROR timeout\n",
    "logs/old/app.log.1": "09:00 INFO old\n",
    "logs/two words.log": "x\n",
    ".hidden": "secret\n",
}
COMMANDS = Path(__file__).with_name("like_bash.txt").read_text().splitlines()


@pytest.mark.skipif(sys.platform != "linux" or not shutil.which("bash"), reason="needs bash and GNU tools")
@pytest.mark.parametrize("command", COMMANDS)
def test_a_command_prints_what_it_prints_in_real_bash(command, tmp_path):
    for name, text in FILES.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)
    script = "( " + command.replace(" ⏎ ", "\n") + "\n) 2>/dev/null; echo status $?"
    real = subprocess.run(
        ["bash", "-c", script],
        cwd=tmp_path,
        env={"PATH": os.defpath, "LC_ALL": "C", "TZ": "UTC", "HOME": str(tmp_path)},
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
        umask=0o022,
    )
    files = {f"/srv/work/{name}": text for name, text in FILES.items()}
    simulated = on("bastion", {"cwd": "/srv/work"}, files=files)(script)
    assert (simulated.text, simulated.unmodelled) == (real.stdout, ())
