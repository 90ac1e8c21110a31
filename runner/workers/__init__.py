"""Spreading a run over processes, on this machine or on a Ray cluster."""
