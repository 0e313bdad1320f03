"""`nobrakes mouse`: programs run as child processes against the simulator."""
