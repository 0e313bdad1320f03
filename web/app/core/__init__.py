"""What every screen relies on: actions, addresses, saves, settings and the solver."""
