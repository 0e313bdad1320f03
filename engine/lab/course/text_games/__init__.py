"""Marking the two projects, by playing a student's game through its input and output."""
