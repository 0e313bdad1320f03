"""A party: the same puzzles for a group, by one link, against the clock or with none."""
