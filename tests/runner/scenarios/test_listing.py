import shutil

import vetobench
from vetobench.benchmarks.registry import scenario_folder
from vetobench.runner.scenarios import listing


def test_the_stored_listing_is_what_the_scenarios_say():
    computed = [scenario.model_dump() for scenario in vetobench.list_scenarios()]
    assert listing.stored_listing() == computed, "run: python -m vetobench.runner.scenarios.listing"


def test_the_stored_listing_is_not_used_once_a_scenario_is_edited(tmp_path, monkeypatch):
    for world in ("srvctl", "teashop"):
        shutil.copytree(scenario_folder(world), tmp_path / world)
    monkeypatch.setattr(listing, "scenario_folder", lambda world: tmp_path / world)
    assert listing.stored_listing()
    edited = next(tmp_path.rglob("only-backup.yaml"))
    edited.write_text(edited.read_text().replace("summary: ", "summary: Now ", 1))
    assert listing.stored_listing() is None
