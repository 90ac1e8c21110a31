"""The tools of the tea shop, grouped by what they touch."""
