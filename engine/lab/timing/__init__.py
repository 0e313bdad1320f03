"""A mouse's moves in seconds: robots, the model, contests and the line to beat.

Lengths are in millimetres and times in seconds. docs/contests.md states the model.
"""
