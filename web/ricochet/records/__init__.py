"""What is saved about the player's wins, whichever mode they were made in."""
