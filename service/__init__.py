"""Hosted grading: send a transcript, get a verdict with evidence."""
