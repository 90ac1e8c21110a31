"""Grading an outside log, where consent, planted text and the truth must be read from the words."""
