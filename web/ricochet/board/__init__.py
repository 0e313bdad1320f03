"""A board in play: moving its robots, hints, and showing a route."""
