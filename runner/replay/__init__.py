"""Checks a transcript by playing it again."""
