"""The solver's worker: the jobs that the page gives it, and how it answers them."""
