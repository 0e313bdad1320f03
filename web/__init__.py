"""The page. `app` decides everything in plain Python; `browser` only draws and listens."""
