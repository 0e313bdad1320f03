"""Walking a maze by hand."""
