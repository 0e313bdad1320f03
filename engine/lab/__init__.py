"""The Mouse lab: people's programs, their runs, timing them and grading them."""
