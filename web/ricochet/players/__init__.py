"""How players look, and the layout of the pages that are about them."""
