"""A folder for each chapter, and in it a file for each step."""
