"""Everything about the page that can be decided without a browser."""
