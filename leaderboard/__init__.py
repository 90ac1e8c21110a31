"""Boards: submissions, their review, and the published site."""
