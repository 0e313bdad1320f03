"""The programming course. docs/course.md shows how a step is written."""
