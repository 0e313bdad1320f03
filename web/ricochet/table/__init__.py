"""The table game round one screen."""
