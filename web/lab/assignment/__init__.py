"""The student's side of an assignment. It has none of the teacher's controls."""
