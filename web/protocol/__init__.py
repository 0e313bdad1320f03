"""The jobs and replies that pass between the page and its workers.

Each is a named tuple, and travels as JSON: its class's name, and its fields in order. The mouse's
are in a module of their own, which arrives with the lab.
"""
