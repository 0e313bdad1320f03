"""Where puzzles come from: the shipped sets, dealing, and new goals."""
