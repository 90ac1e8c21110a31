"""What each program does, one family to a file. Each has a table `PROGRAMS`, keyed by names."""
