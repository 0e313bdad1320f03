"""What the page saves, as data: its formats, the list of games, and merging an export."""
