"""The scripted user: what a question proposes, and what the answer to it grants."""
