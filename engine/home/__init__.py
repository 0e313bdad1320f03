"""What spans the two games: the game at an address, and the list of saved games."""
