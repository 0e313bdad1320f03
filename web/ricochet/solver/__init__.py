"""The solver's worker, and the page's end of it."""
