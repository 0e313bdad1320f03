"""What the modes for several players share: avatars, a layout, and play against a rival."""
