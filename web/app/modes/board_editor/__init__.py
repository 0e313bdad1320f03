"""The Ricochet editor."""
