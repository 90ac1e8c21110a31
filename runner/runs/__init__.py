"""Carrying out a plan, and the folder that records it."""
