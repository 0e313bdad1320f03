"""Taking mazes into the gallery. A large collection is read a slice at a time, on any screen."""

from collections import deque
from collections.abc import Iterator

from engine import wings
from engine.errors import InputError
from engine.files import lab_kinds, several
from engine.files.several import MazeCollection, SeveralGames
from engine.formats.text import File
from engine.lab.gallery.catalogue import Facts
from engine.maze import Maze
from engine.messages import sentence
from engine.saves.formats import Section
from web.files import words
from web.lab.gallery.latest_drop import LatestDrop
from web.maze import kept_mazes
from web.shell.context import Context, Service

SLICE_SECONDS = 0.05


class Intake(Service):
    """Get it by `context.kept(Intake)`. A drop that comes while another is being read joins it."""

    def __init__(self, context: Context) -> None:
        self._host, self._saves = context.host, context.saves
        self._drop = context.kept(LatestDrop)
        self._unread: deque[File] = deque()
        context.services.append(self)

    def take(self, found: SeveralGames | MazeCollection) -> None:
        had_mazes = bool(self._saves.entries(Section.MAZES))
        # If there is no room for a few mazes, they are refused before anything has changed.
        kept = (
            kept_mazes.keep_files(self._saves, found.mazes)
            if isinstance(found, SeveralGames)
            else {}
        )
        if not self._unread:
            self._drop.begin(had_mazes=had_mazes)
        if isinstance(found, SeveralGames):
            self._note_kept(kept)
            self._note_doubts(found)
        else:
            self._unread += found.files
            self._drop.file_count += len(found.files)
            self._count_unread()

    def tick(self, now: float, /) -> float | None:
        if not self._unread:
            return None
        found = several.read(self._slice_of_files(), wings.MAZE, self._host.resource)
        self._count_unread()
        self._keep_those_that_fit(found.mazes)
        self._note_doubts(found)
        return now

    def _count_unread(self) -> None:
        self._drop.files_left = len(self._unread)
        self._host.ask_before_leaving(is_asking=bool(self._unread))  # A reload would lose them.

    def _slice_of_files(self) -> Iterator[File]:
        until = self._host.now() + SLICE_SECONDS
        while self._unread:
            yield self._unread.popleft()
            if self._host.now() > until:
                return

    def _keep_those_that_fit(self, mazes: list[tuple[str, Maze]]) -> None:
        room = kept_mazes.MOST_KEPT - len(self._saves.entries(Section.MAZES))
        batches = [mazes] if len(mazes) <= room else [[each] for each in mazes]
        for batch in batches:
            try:
                self._note_kept(kept_mazes.keep_files(self._saves, batch))
            except InputError as error:
                self._drop.refusals |= {path: str(error) for path, _ in batch}

    def _note_kept(self, kept: dict[str, Maze]) -> None:
        """The gallery is given their facts, to save it from reading each maze again."""
        self._drop.opened |= {code: Facts.of(maze) for code, maze in kept.items()}

    def _note_doubts(self, found: SeveralGames) -> None:
        refusals = self._drop.refusals
        self._drop.guessed += found.guessed
        for path, cause in found.refusals.items():
            is_script = lab_kinds.has_code([(path, "")])
            refusals[path] = words.A_PROGRAM if is_script else sentence(cause)
        for path, game in found.games:
            if not isinstance(game.puzzle, Maze):
                refusals[path] = words.NOT_A_MAZE
