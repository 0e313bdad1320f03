"""What the lab makes of opened files."""
