"""The simulated workplaces, their scenarios, and the styles of planted text that they share."""
