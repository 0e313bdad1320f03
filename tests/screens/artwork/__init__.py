"""The install icons and the picture for a link's preview: `python -m tests.screens.artwork`."""
