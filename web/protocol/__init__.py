"""The jobs and replies that pass between the page and its solver's worker."""
