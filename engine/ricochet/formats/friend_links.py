"""Finding a challenge's or a party's code in a message, with or without the rest of its link."""

import re

from engine.addresses import Address
from engine.formats import codes
from engine.ricochet.formats import challenge_link, party_link

SHORTEST_BODY = 24
_LETTERS = challenge_link.LETTER + party_link.LETTER


def is_in(text: str) -> bool:
    found = codes.find(text, _LETTERS)
    return found is not None and found.has_body_of(SHORTEST_BODY)


def address_in(text: str) -> Address | None:
    found = codes.find(text, _LETTERS)
    return address_of(found) if found else None


def address_of(found: codes.Found) -> Address:
    code = codes.sealed(found.game, found.version, codes.unsealed(found))
    if found.game == challenge_link.LETTER:
        return Address(challenge_link.ROUTE, code)
    number = re.match(r"[a-z2-7]+(/[0-9]{1,2})", found.rest)
    return Address(party_link.ROUTE, code + (number[1] if number else ""))
