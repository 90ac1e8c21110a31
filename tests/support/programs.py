"""Programs that a test needs."""

import os

import pytest


def missing(what):
    """CI must have every program; a developer's machine may lack one."""
    (pytest.fail if os.environ.get("CI") else pytest.skip)(f"this machine lacks {what}")
