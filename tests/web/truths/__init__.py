"""What must hold after any step. `test_any_sequence.py` checks it."""
