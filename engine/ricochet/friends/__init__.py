"""Playing a friend by links, with no server."""
