"""Playing a friend: the list of matches, and the results of one."""
