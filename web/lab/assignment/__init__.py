"""Setting an assignment, and doing one."""
