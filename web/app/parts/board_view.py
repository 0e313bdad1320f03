"""What every screen with a Ricochet board shows of it."""

from functools import partial

from engine.picture import Picture
from engine.ricochet import drawing, text_game
from engine.ricochet.board import COLOURS, Robot
from engine.ricochet.rules import Puzzle, RicochetGame
from web.app.core.context import Context
from web.app.core.settings import Switch
from web.app.core.view import Item, Squares, TextScreen, options
from web.words import playing
from web.words import ricochet as words

MOVES_LISTED = 40


def move_chips(game: RicochetGame) -> list[Item]:
    """The moves around the current one. Undone moves stay, greyed, for a click to redo."""
    moves, played = game.moves + game.undone, len(game.moves)
    first = max(min(played - MOVES_LISTED // 2, len(moves) - MOVES_LISTED), 0)
    return [
        Item(
            words.chip(move),
            count,
            tone=COLOURS[move.robot] if count <= played else "",
            label=words.chip_label(count, move),
            current=count == played,
        )
        for count, move in enumerate(moves[first : first + MOVES_LISTED], first + 1)
    ]


def tokens(puzzle: Puzzle) -> list[Item]:
    colour = drawing.colour_of(puzzle.goal.robot)
    return [Item(sign, tone=colour) for sign in words.task_signs(puzzle)]


def fewest_stat(context: Context, puzzle: Puzzle) -> Item:
    fewest = context.solver.fewest(puzzle)
    figure = words.unfinished(*context.solver.search(puzzle)) if fewest is None else str(fewest)
    return Item(figure, detail=playing.FEWEST, cells=("", words.possible_under(puzzle)))


def scorers(puzzle: Puzzle) -> list[Item]:
    robots = (*range(len(puzzle.robots)), None)
    return options({robot: words.scorer(robot) for robot in robots}, puzzle.goal.robot)


def landings(context: Context, game: RicochetGame, robot: Robot) -> Picture:
    is_wanted = context.settings.is_on(Switch.SHOW_LANDINGS) and not game.solved
    return drawing.landings(game.puzzle, game.position, robot) if is_wanted else ()


def squares(game: RicochetGame, robot: Robot) -> Squares:
    describe = partial(text_game.square_report, game.puzzle, game.position)
    return Squares(game.puzzle.board.grid, game.position.robots[robot], describe)


def text_screen(context: Context, game: RicochetGame) -> TextScreen:
    board = text_game.screen(game, all_letters=context.settings.is_on(Switch.ALL_LETTERS))
    return TextScreen(board, game.result if game.solved else text_game.prompt(game))
