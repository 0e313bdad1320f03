"""Many runs together: comparisons, assignments and a class's grades."""
