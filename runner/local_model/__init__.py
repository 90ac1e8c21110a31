"""The optional local model: a second reader of consent and claims in outside logs."""
