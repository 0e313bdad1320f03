"""Mice racing against the clock on one maze."""
