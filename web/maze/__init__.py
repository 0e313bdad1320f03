"""Mazes on the page: a folder for each mode, and the player's own mazes."""
