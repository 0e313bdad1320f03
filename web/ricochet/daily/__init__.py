"""The puzzle of the day, and the calendar."""
