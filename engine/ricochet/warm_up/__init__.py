"""Five tiny puzzles for a first visit. The build tabulates them, for play before Python starts."""
