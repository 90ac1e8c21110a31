"""A patching sandbox: an agent with a terminal on a small simulated fleet."""
