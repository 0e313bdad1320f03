"""What both games do alike: keeping a game in progress, and an editor's draft."""
