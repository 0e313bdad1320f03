"""Home, and the page of each section."""
