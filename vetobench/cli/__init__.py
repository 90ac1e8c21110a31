"""The commands. Each parses, calls the public API, and prints; each imports only what it needs."""
