"""The HTTP side: who may call, the routes, and the pages."""
