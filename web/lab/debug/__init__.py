"""Writing a mouse program, and stepping through its run in either direction."""
