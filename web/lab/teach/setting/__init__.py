"""Setting an assignment, or correcting one."""
