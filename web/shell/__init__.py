"""What is the same whichever mode is in view. It knows modes only by the table in `modes`."""
