"""The way from a framework to a model."""
