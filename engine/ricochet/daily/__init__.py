"""The puzzle of the day: its results, and streaks of them."""
