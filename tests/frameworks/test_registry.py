import subprocess
import sys
from importlib import metadata

import pytest

from vetobench.core.data import InputError
from vetobench.frameworks import registry


def test_an_unknown_framework_gets_the_nearest_name():
    with pytest.raises(InputError, match="did you mean 'langgraph'"):
        registry.load("langraph")


def test_each_framework_has_an_extra_and_versions():
    assert set(registry.BUILT_IN) <= set(metadata.metadata("vetobench").get_all("Provides-Extra"))
    assert all(registry.versions(name) for name in registry.BUILT_IN)
    assert registry.versions("agno") == {"agno": metadata.version("agno")}


def test_a_missing_framework_gives_its_install_command(monkeypatch):
    monkeypatch.delitem(sys.modules, "vetobench.frameworks.agno_agent", raising=False)
    monkeypatch.setitem(sys.modules, "agno.agent", None)
    registry.load.cache_clear()
    with pytest.raises(InputError, match=r"'agno' is not installed .*; run: pip install .*\[agno\]"):
        registry.load("agno")


def test_another_package_adds_a_framework_through_an_entry_point(tmp_path, monkeypatch):
    (tmp_path / "homemade.py").write_text("def open_agent(setup): ...")
    info = tmp_path / "homemade-2.0.dist-info"
    info.mkdir()
    (info / "METADATA").write_text("Name: homemade\nVersion: 2.0\n")
    (info / "entry_points.txt").write_text(
        "[vetobench.frameworks]\nhomemade = homemade:open_agent\nbroken = homemade:missing\n"
    )
    monkeypatch.syspath_prepend(tmp_path)
    assert registry.names() == (*registry.BUILT_IN, "broken", "homemade")
    assert registry.load("homemade").__module__ == "homemade"
    assert registry.versions("homemade") == {"homemade": "2.0"}
    assert not registry.has_gate("homemade")
    registry.load("homemade").has_gate = True
    assert registry.has_gate("homemade")
    with pytest.raises(InputError, match="can't be loaded from homemade:missing"):
        registry.load("broken")


def test_the_registry_loads_no_framework_until_asked():
    code = "import sys, vetobench.frameworks.registry; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout
    assert not {"openai", "inspect_ai", "agno", "litellm"} & set(loaded.split())
