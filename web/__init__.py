"""The page. The shell and the wings decide everything; `browser` only draws and listens."""
