"""Running a program on a maze, and what is kept of the run."""
