"""Wording messages from a catalogue. A player who reads English never fetches this folder."""
