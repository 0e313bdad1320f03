"""The three puzzles of the day, and the calendar."""
