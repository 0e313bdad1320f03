"""Making runs, and choosing their options."""
