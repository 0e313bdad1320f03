"""The Mouse lab."""
