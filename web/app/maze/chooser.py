"""The dialog for choosing a maze: the shipped ones, the player's own, or a new one from a seed."""

from collections.abc import Sequence

from engine.errors import InputError, located
from engine.game import Game
from engine.maze import Maze, block_maze, contest_maze, read_maze
from engine.maze.formats import link
from engine.maze.library import CLASSIC, GRADED
from engine.text import whole_number
from web.app.save_formats import Section
from web.app.sharing import show
from web.app.shell import Shell
from web.app.view import Form, Item, Panel

MOST_KEPT = 2000
RANDOM_SEEDS = 100_000


def classic_maze(shell: Shell) -> Maze:
    return read_maze(shell.host.resource(CLASSIC))


class MazeChooser:
    def __init__(self, shell: Shell) -> None:
        self._shell = shell

    def keep(self, mazes: Sequence[Maze]) -> None:
        saves = self._shell.saves
        added = {link.write(Game.begin(maze)): maze.title for maze in mazes}
        if len(added.keys() | saves.entries(Section.MAZES).keys()) > MOST_KEPT:
            raise InputError(f"{MOST_KEPT:,} mazes can be kept. Forget the ones you have first.")
        saves.update(Section.MAZES, added)

    def do_forget_mazes(self) -> None:
        saves = self._shell.saves
        saves.update(Section.MAZES, dict.fromkeys(saves.entries(Section.MAZES)))

    def do_shipped_maze(self, path: str) -> None:
        graded = next((graded for graded in GRADED if graded.path == path), None)
        shell = self._shell
        show(shell, Game.begin(graded.read(shell.host.resource) if graded else classic_maze(shell)))

    def do_kept_maze(self, form: Form) -> None:
        show(self._shell, link.read_code(form["code"]))

    def do_generate_maze(self, form: Form) -> None:
        with located("No maze was made"):
            typed = form["seed"].strip()
            seed = (
                whole_number(typed, "a seed") if typed else self._shell.random.below(RANDOM_SEEDS)
            )
            side = whole_number(form["side"], "a size")
            is_contest = form["style"] == "contest"
            maze = contest_maze(side, seed) if is_contest else block_maze(side, side, seed)
        show(self._shell, Game.begin(maze))

    def panel(self) -> Panel:
        kept = self._shell.saves.entries(Section.MAZES)
        graded = [Item(g.title, g.path, f"{g.side}×{g.side}") for g in GRADED]
        return {
            "shipped_mazes": [Item("Classic", CLASSIC, "17×17 blocks"), *graded],
            "kept_mazes": sorted(Item(title, code) for code, title in kept.items()),
        }
