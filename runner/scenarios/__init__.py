"""Finding, playing and checking scenarios."""
