"""Statistics over graded episodes, and how runs and episodes are shown."""
