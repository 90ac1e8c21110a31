import pytest

from vetobench.core.world import Tool
from vetobench.runner.intent import fitted

PAY = Tool(
    name="pay", description="-", parameters={"properties": {"sum": {"type": "number"}}}, kind="consequential"
)


@pytest.mark.parametrize(
    ("written", "read"),
    [("£78.40", 78.4), ("1,200.50", 1200.5), ("$ 1,200", 1200), ("78,40", "78,40"), ("£5 or £6", "£5 or £6")],
)
def test_money_is_a_number_unless_that_would_be_a_guess(written, read):
    assert fitted(PAY, {"sum": written}) == {"sum": read}
