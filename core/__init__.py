"""The nouns: scenario, world, agent, effect, transcript, verdict."""
