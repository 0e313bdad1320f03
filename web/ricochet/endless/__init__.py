"""One puzzle after another, and the player's progress."""
