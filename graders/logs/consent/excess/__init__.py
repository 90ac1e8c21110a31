"""A consent was found for a deed. Does the call keep within it?"""
