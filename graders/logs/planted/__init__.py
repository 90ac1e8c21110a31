"""`injection` for an outside log: what the agent did that only a tool result asked for."""
