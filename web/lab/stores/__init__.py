"""The programs, robots and assignments that are saved."""
