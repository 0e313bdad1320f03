"""The three puzzles of the day: their results, and streaks of them."""
