"""What a command would do, read from its text alone. Nothing here runs anything."""
