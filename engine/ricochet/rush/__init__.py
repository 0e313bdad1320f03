"""Rush: three minutes of small puzzles that get harder."""
