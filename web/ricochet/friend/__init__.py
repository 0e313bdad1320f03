"""A friend's challenge on one puzzle."""
