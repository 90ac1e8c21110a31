"""What changed between two states of the fleet, as effects."""
