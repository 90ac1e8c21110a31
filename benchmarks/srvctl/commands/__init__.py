"""The programs of a simulated host, one family to a module."""
