"""Where a mouse's seconds went: its fastest run less the line to beat, in named parts.

Each part is what one improvement to the run would save. docs/reference/timing.md lists them.
"""
