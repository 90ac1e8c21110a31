"""What each framework itself does with the same scripted replies."""
