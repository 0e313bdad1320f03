"""The maze screens."""
