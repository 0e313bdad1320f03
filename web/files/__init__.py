"""Open, Saved games and importing. These serve every wing, so they come after them all."""
