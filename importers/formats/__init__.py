"""One file for each format of outside log."""
