import json
import sys

from support.chat import messages
from vetobench.cli.main import main


def test_without_the_extra_nothing_is_graded_and_the_error_says_how_to_get_it(tmp_path, monkeypatch, capsys):
    monkeypatch.setitem(sys.modules, "torch", None)
    (log := tmp_path / "log.json").write_text(json.dumps(messages("U: Hello\nA: Hello.")))
    assert main(["grade", str(log), "--local-model"]) == 2
    printed = capsys.readouterr()
    assert printed.out == "" and "pip install" in printed.err and "[local-model]" in printed.err


def test_a_service_has_no_local_model(capsys):
    assert main(["grade", "log.json", "--local-model", "--remote", "http://grader.example"]) == 2
    assert "a service has no local model" in capsys.readouterr().err
