"""Pure functions from a transcript to a verdict with evidence, one to a file."""
