"""A mouse's moves in seconds: robots, the model, contests and the line to beat.

Lengths are in millimetres and times in seconds. docs/reference/timing.md states the model.
"""
