"""Building a board: the editor's tools, and the tiles laid out to be picked."""
