"""Playing one Ricochet puzzle. Classic, Learn, Daily, Endless and friends are its sources."""
