"""The shell language: syntax, expansion and execution, over simulated files only."""
