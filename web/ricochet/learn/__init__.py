"""The course, three short lessons and the ladder."""
