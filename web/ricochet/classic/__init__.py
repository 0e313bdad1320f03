"""Free play: the classic puzzle, a dealt board, or any that the player opens."""
