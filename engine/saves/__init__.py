"""What the page saves, as data. It knows no game, and no game imports it."""
