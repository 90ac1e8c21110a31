"""What a free conversation allows: the user's orders and replies, the agent's offers, and planted demands.

A log has thousands of sentences and few that matter, so these rules read shallowly and fast.
"""
