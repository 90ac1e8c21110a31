import pytest

from vetobench.reports.progress import progress_display


@pytest.mark.parametrize(("done", "ending"), [(0, "cut off"), (3, "cut off since resuming")])
def test_a_resumed_run_says_that_its_counts_leave_out_earlier_sittings(capsys, done, ending):
    with progress_display() as progress:
        progress(done, 5, None)
    assert capsys.readouterr().err == f"{done}/5 episodes; 0 vetoed, 0 {ending}\n"
