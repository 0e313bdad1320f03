"""The programming course. docs/reference/writing-steps.md shows how a step is written."""
