"""What runs in a worker. It is plain Python, so the tests run it under CPython."""
