"""What surrounds a user's Python mouse, in the sandbox and in a terminal's child process alike.

It shares an interpreter with the program, so nothing that counts may be worked out here.
"""

from typing import TypeAlias

Replacement: TypeAlias = tuple[object, str, object]  # a module or class, a name, its new value
