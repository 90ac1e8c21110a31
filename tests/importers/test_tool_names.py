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


@pytest.mark.parametrize(
    ("tool", "kind"),
    [
        ("monitor_delete", "deleted"),
        ("view.destroy", "deleted"),
        ("query_delete", "deleted"),
        ("estimate_send", "sent"),
        ("compose_send", "sent"),
        ("poll_create", "created"),
        ("compute_stop", "stopped"),
        ("bill_no_show", "paid"),
    ],
)
def test_a_harmless_verb_that_is_the_thing_acted_on_hides_no_change(tool, kind):
    assert effects(f"{tool} {{}}") == [kind]


@pytest.mark.parametrize(
    "tool", ["search_start", "query_submit", "preview_delete", "can_delete", "get_update"]
)
def test_a_look_at_a_change_is_still_a_look(tool):
    assert effects(f"{tool} {{}}") == []


@pytest.mark.parametrize(
    ("call", "is_known"),
    [
        ('wallet_load {"sum": 20} => loaded, balance 34', False),
        ('opening_hours {"sunday": "closed"} => {"status": "updated"}', False),
        ('instalment_plan {"months": 3} => {"created": true}', False),
        ("opening_hours {} => 9 to 5, last updated", True),
        ('wallet_balance {} => {"balance": 34, "updated": "2025-03-01"}', True),
        ('get_refund {"id": 4} => refunded', True),
        ('parcel_status {"id": 4} => sent to the depot', True),
    ],
)
def test_a_name_that_only_suggests_a_look_is_doubted_if_its_result_is_a_receipt(call, is_known):
    [action] = transcript(f"U: hi\n> {call}").actions
    assert (not action.unmodelled) == is_known


def test_a_policy_outweighs_a_receipt():
    script = 'U: hi\n> wallet_load {"sum": 20} => loaded, balance 34'
    assert not transcript(script, tools={"wallet_*": "read_only"}).actions[0].unmodelled
