"""Effects without a world: what a log's calls did, from their names, arguments and results."""
