"""What runs in the worker that a mouse program has."""
