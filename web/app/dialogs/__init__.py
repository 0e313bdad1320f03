"""The dialogs that several screens share. Start-up does without them."""
