"""One class: its work, its grid of grades, and the sheets that they go into."""
