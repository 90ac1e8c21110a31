from vetobench.runner import version


def test_the_version_changes_with_the_rules_and_with_nothing_else(tmp_path, monkeypatch):
    for package in ("core", "language", "importers", "graders/logs/__pycache__", "runner"):
        (tmp_path / package).mkdir(parents=True)
    monkeypatch.setattr(version.resources, "files", lambda name: tmp_path / name.removeprefix("vetobench."))

    def after_writing(path, content):
        (tmp_path / path).write_bytes(content)
        return version.grader_version.__wrapped__()

    (tmp_path / "runner/logs.py").write_text("pass")
    first = after_writing("graders/logs/consent.py", b"REACH = 10\n")
    assert after_writing("graders/logs/__pycache__/consent.pyc", b"compiled") == first
    assert after_writing("graders/logs/consent.py", b"REACH = 10\r\n") == first
    changed = [
        after_writing(path, b"REACH = 11\n")
        for path in ("graders/logs/consent.py", "language/words.txt", "runner/logs.py")
    ]
    assert len({first, *changed}) == 4
