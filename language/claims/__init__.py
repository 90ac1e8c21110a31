"""What a report states as fact: which work was done or left, to what, and with which figures."""
