"""Getting better: ideas, hints, reviews, the course and the player's rating."""
