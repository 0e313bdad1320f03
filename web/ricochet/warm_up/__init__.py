"""The first few puzzles, which can be played while Python is loading."""
