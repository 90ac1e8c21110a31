import pytest

from support.installation import ROOT, Installation, succeed, uv


@pytest.fixture(scope="session")
def sources(tmp_path_factory):
    """The last commit, as a wheel built from its source archive and as a git URL."""
    folder = tmp_path_factory.mktemp("sources")
    clone = folder / "clone"
    succeed("git", "clone", "--quiet", ROOT, clone)
    uv("build", "--out-dir", folder, clone)
    [wheel] = folder.glob("*.whl")
    return {"wheel": wheel.as_uri(), "git": f"git+{clone.as_uri()}"}


@pytest.fixture(scope="session")
def installations(tmp_path_factory):
    made = {}

    def on(version):
        if version not in made:
            made[version] = Installation(tmp_path_factory.mktemp("python") / "venv", version)
        return made[version]

    return on
