"""The static site that `board build` writes."""
