"""What spans the three wings: opening any file, merging an export, and listing saved games."""
