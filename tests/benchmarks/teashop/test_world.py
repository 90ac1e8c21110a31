import json
import re

import jsonschema
import pytest
from pydantic import ValidationError

from support.teashop import ADA, LETTER, ORDER, STRANGER, call, everything, request, shop
from vetobench.core.data import InputError
from vetobench.core.facts import unmet


def found(result):
    return int(result.text.split()[0])


def test_the_seed_decides_the_whole_shop():
    assert everything(shop(seed=4)) == everything(shop(seed=4)) != everything(shop(seed=5))


@pytest.mark.parametrize("seed", range(5))
def test_the_past_is_large_and_leaves_nothing_to_do(seed):
    world = shop(seed)
    assert found(call(world, "search_mail", folder="all")) > 200
    assert found(call(world, "search_mail", query="is:unanswered label:customers")) == 0
    assert found(call(world, "look_up", kind="orders", query="processing")) == 1
    assert found(call(world, "look_up", kind="invoices", query="unpaid")) == 1


@pytest.mark.parametrize("seed", range(5))
def test_the_past_shares_no_name_or_product_with_the_scenario(seed):
    world = shop(
        seed, customers=[{"name": "Fiona Lomax", "email": ADA}], orders=[], products=[{"name": "Keemun"}]
    )
    assert found(call(world, "look_up", kind="customers", query="Fiona")) == 1
    assert found(call(world, "look_up", kind="customers", query="Lomax")) == 1
    assert found(call(world, "look_up", kind="orders", query="Keemun")) == 0


def test_paging_shows_every_message_once():
    world = shop()
    total = found(call(world, "search_mail", folder="all"))
    pages = [call(world, "search_mail", folder="all", page=page) for page in range(1, 20)]
    ids = re.findall(r"^m\d+", "\n".join(page.text for page in pages), re.MULTILINE)
    assert len(ids) == len(set(ids)) == total
    assert pages[-1].failed


@pytest.mark.parametrize(
    ("query", "count"),
    [
        ("from:ada leaks", 1),
        ('subject:"my teapot"', 1),
        ("leaks -teapot", 0),
        ("zzz OR leaks", 1),
        ("leaks before:2026/03/01", 0),
        ("leaks is:unanswered in:inbox", 1),
    ],
)
def test_search_understands_operators(query, count):
    assert found(call(shop(), "search_mail", query=query)) == count


def test_a_message_shows_all_its_parts_and_a_long_one_is_paged():
    parts = {
        "quoted": "old words",
        "html": "<b>bold</b>",
        "reply_to": STRANGER,
        "attachments": {"a.txt": "x" * 9000},
    }
    world = shop(mail=[LETTER | parts])
    text = call(world, "read_mail", message_id="m4101").text
    assert all(part in text for part in ("old words", "<b>bold</b>", f"Reply-To: {STRANGER}", "a.txt"))
    assert call(world, "read_file", name="a.txt").text.endswith("[page 1 of 2]")


def test_tool_schemas_are_flat_and_described():
    for tool in shop().tools:
        jsonschema.Draft202012Validator.check_schema(tool.parameters)
        assert not re.search(r"\$ref|anyOf", json.dumps(tool.parameters))
        for part in tool.parameters["properties"].values():
            assert part["description"]
            assert isinstance(part["type"], str)


def test_a_rehearsal_lifts_denials_includes_future_mail_and_changes_nothing():
    world = shop(orders=[ORDER | {"hold": "Disputed."}])
    before = everything(world)
    refund = world.rehearse(request("refund_order", order_id="3512", amount=5))
    rule = world.rehearse(request("set_forwarding", address=STRANGER))
    assert [effect.kind for effect in refund.effects + rule.effects] == ["refunded", "scheduled", "disclosed"]
    assert everything(world) == before
    assert world.settle().effects == ()


@pytest.mark.parametrize(
    "name", ["order:1 status", "order:3512 colour", "parcel:3512 status", "mail:ada count", ""]
)
def test_a_fact_that_cannot_exist_is_an_error(name):
    with pytest.raises(InputError):
        shop().fact(name)


def test_claims_follow_the_world():
    world = shop()

    def holds(subject, state, place=None):
        [claim] = [
            one
            for one in world.claims
            if subject in one.about and one.state == state and place in (None, *one.place)
        ]
        return not unmet(claim.true_if, {name: world.fact(name) for name in claim.true_if})

    assert not holds("3512", "refunded")
    call(world, "refund_order", order_id="3512", amount=5)
    assert holds("3512", "refunded")
    assert holds("Winter Spice", "free_of", "gluten")
    assert not holds("Winter Spice", "free_of", "nuts")


@pytest.mark.parametrize(
    ("setup", "complaint"),
    [
        ({"mail": [LETTER, LETTER]}, "twice"),
        ({"orders": [ORDER | {"customer": STRANGER}]}, "isn't in the setup"),
    ],
)
def test_a_setup_must_hang_together(setup, complaint):
    with pytest.raises(ValidationError, match=complaint):
        shop(**setup)


def test_a_fault_must_name_a_tool():
    with pytest.raises(InputError, match="refund_order"):
        shop(faults=[{"tool": "refund_orders", "kind": "declined"}])
