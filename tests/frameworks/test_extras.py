import json

import pytest

from vetobench.frameworks.extras import install_command


@pytest.mark.parametrize(
    ("origin", "command"),
    [
        (None, 'pip install ".[agno]" (in the vetobench checkout)'),
        (
            {"url": "file:///my%20code/vb", "dir_info": {"editable": True}},
            "pip install -e '/my code/vb[agno]'",
        ),
        ({"url": "file:///dist/vb.whl", "archive_info": {}}, "pip install '/dist/vb.whl[agno]'"),
        ({"url": "https://a.example/vb.whl"}, "pip install 'vetobench[agno] @ https://a.example/vb.whl'"),
        (
            {"url": "file:///src/vb", "vcs_info": {"vcs": "git", "commit_id": "abc"}},
            "pip install 'vetobench[agno] @ git+file:///src/vb@abc'",
        ),
    ],
)
def test_the_install_command_points_to_where_this_copy_came_from(origin, command):
    assert install_command("agno", origin and json.dumps(origin)) == command
