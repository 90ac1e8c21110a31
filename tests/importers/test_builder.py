from vetobench.importers.builder import LogBuilder


def test_a_rejection_without_an_id_is_not_charged_to_a_call_that_had_its_result():
    log = LogBuilder("mine", "claude-code")
    log.call(None, "bash", {"command": "rm a.txt"})
    log.result(None, "ok")
    log.result(None, "The user doesn't want to proceed with this tool use.", failed=True)
    log.gate(None, "rejected")
    assert log.build().calls[0].gate is None
