"""Episodes and runs: the scripted user, the model connection, run folders and `check`."""
