"""Small objects that screens own."""
