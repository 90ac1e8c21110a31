"""Names in which a namespace or a noun looks like the verb."""

import pytest

from support.chat import transcript


def effects(call):
    return [one.kind for one in transcript(f"U: hi\n> {call} => ok").actions[0].effects]


@pytest.mark.parametrize(
    "tool", ["ats.getResume", "drive.searchTrash", "hris.listLeaveRequests", "leave_balance", "waitlist-get"]
)
def test_a_verb_that_is_the_thing_looked_up_changes_nothing(tool):
    assert effects(f"{tool} {{}}") == []


def test_a_namespace_is_no_verb():
    assert effects('compute.instances.resize {"name": "vm-1"}') == ["changed"]


def test_an_export_to_an_address_is_sent():
    assert effects('exportContacts {"deliverTo": "a@x.example"}') == ["sent"]


def test_a_quote_changes_nothing():
    assert effects('booking_cancel {"id": "b1", "quote_only": true}') == []
