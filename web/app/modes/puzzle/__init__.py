"""Playing one Ricochet puzzle. Classic, Learn, Daily and Endless are its sources."""
