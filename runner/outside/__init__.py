"""Serves scenarios over MCP to an agent that runs somewhere else."""
