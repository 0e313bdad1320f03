"""A class as the page keeps it: the terms that it is graded on, and each student's work.

A result is filed under the run that it came from. So late work, a new maze or a corrected
assignment leaves only the new runs to be made.
"""
