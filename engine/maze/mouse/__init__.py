"""The Micromouse simulator, which speaks the protocol of mms. It needs a wall maze."""
