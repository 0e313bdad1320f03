"""Writing a mouse program and watching it run."""
