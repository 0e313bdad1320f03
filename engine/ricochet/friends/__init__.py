"""Playing friends by links, with no server: a challenge on one puzzle, and a party."""
