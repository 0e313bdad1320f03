"""The programming course: its contents, and a step with its task, its code and its checks."""
