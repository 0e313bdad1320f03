"""Picking the four boxed tiles of a board."""
