"""The measurements behind docs/speed.md: python -m speed --help"""
