"""The address of a hidden maze, which a watching class may read.

It has only the maze's number and its class's key, so it opens only where that class is saved.
A fingerprint would not do, since trying every seed would find the maze that has it.
"""

import re
from dataclasses import replace

from engine.addresses import Address, Flag
from engine.errors import InputError
from engine.maze.formats import link
from engine.maze.library import maze_from
from web.lab import words
from web.lab.stores.classes import ClassStore

_NUMBER_AND_KEY = re.compile(r"([0-9]{1,3})-(.+)")  # A share code begins with a letter.


def address_of(class_key: str, index: int) -> Address:
    """`index` is the maze's place among the class's hidden ones."""
    return Address("lab", f"{index + 1}-{class_key}").flagged(Flag.HIDDEN)


def code_at(address: Address, classes: ClassStore) -> str:
    """Returns the maze's share code, without its own title, which may hold its seed."""
    if not (found := _NUMBER_AND_KEY.fullmatch(address.argument)):
        return address.argument  # Earlier releases put the code itself in the address.
    terms, index = classes.own_terms(found[2]), int(found[1]) - 1
    if index not in range(len(terms.hidden)):
        raise InputError(words.NO_SUCH_HIDDEN_MAZE)
    course = terms.hidden[index]
    return link.PUZZLE_CODEC.write(replace(maze_from(course.maze), title=terms.name_of(course)))
