"""Refereeing a game at a real table."""
