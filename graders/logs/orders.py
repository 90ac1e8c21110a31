"""Moved to `vetobench.language.consent.statements`."""

from vetobench.language.consent.statements import delegates

__all__ = ["delegates"]
