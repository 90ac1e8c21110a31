"""The state of the fleet, and the rules by which it changes."""
