"""The teacher's side of an assignment: setting it, sharing it and grading its class."""
