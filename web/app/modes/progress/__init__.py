"""The rating that Endless keeps, and how the player does with each idea."""
