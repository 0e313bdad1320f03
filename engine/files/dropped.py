"""What a set of dropped, chosen or pasted files is. Sorting them saves nothing."""

from collections.abc import Collection, Sequence
from typing import NamedTuple, TypeAlias

from engine import wings
from engine.addresses import Address
from engine.errors import InputError
from engine.files import club, lab_kinds, lab_work, several, sources
from engine.files.lab_work import ProgramOrClass
from engine.files.several import MazeCollection, SeveralGames
from engine.formats import archives
from engine.formats.foreign import SOURCE_SUFFIXES
from engine.formats.reading import Reading, Source, opening
from engine.formats.text import File, decode
from engine.home.addressed import AnyGame, Resource
from engine.lab import lab_files
from engine.lab.grading import grade_book
from engine.lab.opened import (
    ForScreen,
    OpenedClub,
    OpenedGradeBook,
    OpenedRecording,
    OpenedRecordings,
    OpenedStepCode,
)
from engine.lab.programs import bundle
from engine.lab.programs.languages import language_of
from engine.lab.timing.profiles import Profile
from engine.messages import msg
from engine.ricochet.friends import chats
from engine.ricochet.friends.chats import Chat
from engine.saves import backup

# A mode that accepts this takes the puzzle from a link, where any other would follow the link.
LINKED_PUZZLE = "linked_puzzle"
# A mode that accepts this takes even one link to a party, whatever else the text holds.
CHAT = "chat"


class Export(NamedTuple):
    file: File


class OneGame(NamedTuple):
    reading: Reading[AnyGame]
    content: str | bytes  # It is read again if the person answers a question.


Dropped: TypeAlias = (
    Export
    | Address
    | Chat
    | OneGame
    | SeveralGames
    | MazeCollection
    | Profile
    | ProgramOrClass
    | ForScreen
)


def sort(
    given: Sequence[File], wing: str, accepted: Collection[str], resource: Resource
) -> Dropped:
    """Raises InputError if the files are nothing that can be opened.

    `wing` and `accepted` are those of the mode in view. They settle what the files leave open.
    """
    if backup.is_backup(given[0][1]):
        return Export(given[0])
    if collection := several.as_collection(given):
        return collection
    is_for_lab = wing == wings.LAB or _looks_like_lab_work(given)
    if is_for_lab and (found := _for_lab(given, accepted, resource)):
        return found
    files = archives.expanded(archives.without_folders(given))
    expected = wings.MAZE if wing in (wings.MAZE, wings.LAB) else ""
    if CHAT in accepted:
        expected = sources.PARTY
    if not files:
        raise InputError(msg("That folder holds no files."))
    if len(files) > 1:
        return several.read_some(sources.without_notes(files), expected, resource)
    name, content = files[0]
    with opening(name):
        if chat := _chat_in(content, accepted):
            return chat
        if (address := sources.address_in(content)) and _is_to_follow(address, accepted):
            return address
        return OneGame(sources.read_named(name, content, resource, expected), content)


def _looks_like_lab_work(given: Sequence[File]) -> bool:
    """Outside the lab, a file is taken for a puzzle unless it has some sign of being otherwise."""
    if lab_files.is_any(*given[0]):
        return True
    files = [file for file in archives.expanded_where_sound(given) if file[0]]
    if sum(archives.is_zip(data) for _, data in files) > 1:
        return True
    texts = (decode(data) for name, data in files if name.lower().endswith(SOURCE_SUFFIXES))
    return any(map(bundle.is_mouse, texts)) or bool(files and bundle.is_program(files))


def _for_lab(
    given: Sequence[File], accepted: Collection[str], resource: Resource
) -> Dropped | None:
    first = given[0]
    if OpenedStepCode.kind in accepted and len(given) == 1 and language_of(first[0]):
        return OpenedStepCode(*first)
    if OpenedClub.kind in accepted and (mice := club.sort(given, resource)):
        return mice
    if OpenedRecordings.kind in accepted and (recordings := club.recordings(given)):
        return recordings
    if len(given) == 1 and lab_files.is_profile(*first):
        return lab_kinds.read_robot(*first)
    if len(given) == 1 and grade_book.is_grade_book(first[1]):
        return OpenedGradeBook(first)
    if lab_kinds.is_recording(first):
        return OpenedRecording(lab_kinds.read_recording(*first))
    return lab_work.sort(given, accepted, resource)


def _chat_in(content: str | bytes, accepted: Collection[str]) -> Chat | None:
    chat = chats.read(Source(content).text)
    is_one_of_many = len(chat.links) + len(chat.refusals) > 1
    return chat if chat.links and (is_one_of_many or CHAT in accepted) else None


def _is_to_follow(address: Address, accepted: Collection[str]) -> bool:
    """The alternative is to open the link's puzzle or maze in the mode that is in view."""
    if address.route == wings.MAZE and not address.flags:
        return False
    return not (LINKED_PUZZLE in accepted and address.wing == wings.RICOCHET and address.argument)
