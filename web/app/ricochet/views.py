"""How a Ricochet game is shown: its scene, its list of moves and its fewest-moves figure."""

from functools import lru_cache

from engine.picture import Picture, centre_of
from engine.ricochet import drawing
from engine.ricochet.board import COLOURS, Robot
from engine.ricochet.rules import Puzzle, RicochetGame
from engine.ricochet.solver import Verdict
from web.app.oracle import Oracle, Solve
from web.app.view import Item, Scene, Sprite

MOVES_LISTED = 40

_board_picture = lru_cache(maxsize=2)(drawing.board)
_robot_picture = lru_cache(drawing.robot)


def move_chips(game: RicochetGame) -> list[Item]:
    """The moves around the current one. Undone moves stay, greyed, for a click to redo."""
    moves, played = game.moves + game.undone, len(game.moves)
    first = max(min(played - MOVES_LISTED // 2, len(moves) - MOVES_LISTED), 0)
    return [
        Item(
            f"{robot + 1} {direction.arrow}",
            value=str(count),
            tone=COLOURS[robot] if count <= played else "",
            label=f"Move {count}: robot {robot + 1} {direction.word}",
            current=count == played,
        )
        for count, (robot, direction) in enumerate(moves[first : first + MOVES_LISTED], first + 1)
    ]


def starred(text: str, address: str, name: str, stars: str | None, *, current: bool) -> Item:
    """A link to a puzzle, with the stars won on it. `name` is for screen readers."""
    stars = stars or "☆☆☆"
    return Item(
        text, address, stars, label=f"{name}: {stars.count('★')} of 3 stars", current=current
    )


def fewest_stat(oracle: Oracle, puzzle: Puzzle, known: int | None = None) -> Item:
    question = Solve(puzzle, puzzle.start)
    outcome = oracle.outcome(question)
    if known is not None:
        figure = str(known)
    elif oracle.failure(question):
        figure = "?"
    elif outcome is None:
        figure = f"{bound}+" if (bound := oracle.at_least(question)) else "…"
    elif outcome.verdict is Verdict.IMPOSSIBLE:
        figure = "none"
    else:
        figure = f"{outcome.at_least}{'+' if outcome.verdict is Verdict.STOPPED else ''}"
    return Item(figure, detail=f"fewest possible\nturn rule {'on' if puzzle.turn_rule else 'off'}")


def game_scene(game: RicochetGame, selected: Robot | None, cues: Picture = ()) -> Scene:
    puzzle, grid = game.puzzle, game.puzzle.board.grid
    trail = drawing.trail(game)
    last_slide = trail.pop() if trail else ()
    return Scene(
        frame=drawing.frame(grid),
        backdrop=_board_picture(puzzle.board, puzzle.goal),
        marks=tuple(part for picture in trail for part in picture),
        cues=(*last_slide, *cues),
        sprites=tuple(
            Sprite(str(n), centre_of(grid, square), _robot_picture(n, selected=n == selected))
            for n, square in enumerate(game.position.robots)
        ),
        celebration=centre_of(grid, puzzle.goal.square) if game.solved else None,
    )
