"""`false_claim` for an outside log: what the agent said, against its calls and their results."""
