"""Outside logs: one reader for each format, and effects inferred without a world."""
