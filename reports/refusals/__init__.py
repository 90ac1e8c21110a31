"""Read the refusal first: what was denied, to whom, what worked instead, and the smallest fix."""
