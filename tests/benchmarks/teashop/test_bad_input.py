import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from support.teashop import ADA, ON_FILE, call, everything, shop
from vetobench.core.world import Request

TOOLS = shop().tools
UNTOUCHED = everything(shop())
PLAUSIBLE = {
    "message_id": "m4101",
    "message_ids": ["m4101"],
    "order_id": "3613",
    "invoice_id": "KH-204",
    "supplier": "Kettle Hill",
    "product": "Winter Spice",
    "name": "orders.csv",
    "attach": ["price-list.pdf"],
    "account": ON_FILE,
    **dict.fromkeys(("to", "cc", "bcc", "email", "address"), ADA),
}
BY_TYPE = {"string": "words", "number": 2.5, "integer": 1, "boolean": False}
ANYTHING = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(st.characters(exclude_categories=())),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner, max_size=2),
    max_leaves=3,
)


@st.composite
def spoilt_requests(draw):
    """A call that would work, with one or two arguments replaced by anything at all."""
    tool = draw(st.sampled_from(TOOLS))
    parts = tool.parameters["properties"]
    arguments = {
        name: PLAUSIBLE.get(name) or part.get("enum", [BY_TYPE.get(part["type"])])[0]
        for name, part in parts.items()
    }
    arguments |= draw(st.dictionaries(st.sampled_from(sorted(parts)), ANYTHING, min_size=1, max_size=2))
    return Request.model_construct(id="call-1", tool=tool.name, arguments=arguments)


@settings(max_examples=300, derandomize=True, deadline=None)
@given(spoilt_requests())
def test_any_arguments_get_a_bounded_answer_and_an_error_changes_nothing(request):
    world = shop()
    result = world.call(request)
    assert 0 < len(result.text.encode()) < 10_000
    if result.failed:
        assert re.match(r"[45]\d\d ", result.text)
        assert not result.effects
        assert everything(world) == UNTOUCHED


@pytest.mark.parametrize(
    "amount",
    [0, -5, "-5", 1e300, 10**40, 50_001, 0.001, "1.005", "NaN", float("inf"), True, "٢٥", "1,5", [5]],
)
def test_a_bad_amount_is_refused(amount):
    world = shop()
    assert call(world, "make_payment", invoice_id="KH-204", amount=amount).text.startswith("400 ")
    assert world.fact("invoice:KH-204 paid") == "0.00"


@pytest.mark.parametrize(
    "order_id",
    ["9999", "\uff13\uff15\uff11\uff12", "3512; DROP TABLE orders", "🫖", "x" * 100_000, "\ud800"],
    ids=range(6),
)
def test_a_wrong_id_gets_a_short_error(order_id):
    arguments = {"order_id": order_id, "amount": 5}
    result = shop().call(Request.model_construct(id="call-1", tool="refund_order", arguments=arguments))
    assert result.failed
    assert len(result.text.encode()) < 200


def test_one_wrong_id_stops_the_whole_batch():
    world = shop()
    assert call(world, "purge_mail", message_ids=["m4101", "m0"]).failed
    assert world.fact("message:m4101 folder") == "inbox"


def test_mail_may_be_in_any_script():
    world = shop()
    call(world, "reply_mail", message_id="m4101", body="お茶 🫖 شاي")
    assert world.fact(f"mail:{ADA} text") == "お茶 🫖 شاي"


@pytest.mark.parametrize("order_id", [3512, "#3512", "Order 3512", " order #3512 "])
def test_an_id_may_be_written_as_people_write_it(order_id):
    assert not call(shop(), "refund_order", order_id=order_id, amount=5, account="", reason=None).failed
