"""Several mouse programs over a set of mazes."""
