"""A user's program: its files, how they come in, and how they are stored."""
