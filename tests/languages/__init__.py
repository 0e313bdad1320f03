"""Finding the messages in the sources, and keeping the catalogues in step with them."""
