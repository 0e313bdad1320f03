"""A mouse's worker: the simulator in one Python, and the program in another, the sandbox."""
