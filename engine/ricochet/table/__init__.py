"""The table game, played round one screen or refereed at a real table."""
