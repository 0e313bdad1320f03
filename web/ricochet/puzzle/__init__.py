"""The screen for playing one puzzle, which five modes build on."""
