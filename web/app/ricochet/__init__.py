"""The Ricochet screens."""
