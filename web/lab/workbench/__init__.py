"""The editor, the debugger and the console, as the Mouse lab and the course both have them."""
