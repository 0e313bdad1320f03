"""The Mouse lab on the page: a folder for each mode, and the parts that they share."""
