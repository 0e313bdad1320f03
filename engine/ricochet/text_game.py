"""Ricochet as text: what a typed line means, and what the screen shows."""

from engine.commands import Request
from engine.grid import Direction, Square
from engine.ricochet.board import COLOURS, Board, Robot, Slant, Target
from engine.ricochet.rules import (
    Move,
    Position,
    Puzzle,
    RicochetGame,
    Slide,
    obstacle_name,
    parse_move,
    slide_of,
)

WELCOME = """\
Welcome to Ricochet Robots. Bring the named robot to the lettered square in as few
moves as you can. A robot has no brakes: it slides until a wall or another robot
stops it. Any robot may move, so use the others as blockers.
Type a robot's number and L, U, R or D, such as 2 r.
Type h for a hint, x to exit.
"""
EMPTY_MARK, SYMBOL_MARK, OTHER_SYMBOL_MARK = ".*+"
BARRIER_HEADING = "Barriers turn every robot but the one of their colour:"
BENDS_TOLD = 3

_REQUESTS = {"X": Request.QUIT, "H": Request.HINT}
_SLANT_WORDS = {
    Slant.RISING: "from bottom left to top right",
    Slant.FALLING: "from top left to bottom right",
}


def parse_line(line: str) -> Move | Request:
    return _REQUESTS.get(line.strip().upper()) or parse_move(line)


def prompt(game: RicochetGame) -> str:
    coming = len(game.moves) + 1
    return f"{coming}. Please enter the robot to move and the direction (e.g. 2 r): "


def screen(game: RicochetGame, *, all_letters: bool = False) -> str:
    top = task_and_board(game, all_letters=all_letters)
    return "\n".join([top, *barrier_key(game.puzzle.board)])


def task_and_board(game: RicochetGame, *, all_letters: bool) -> str:
    rule = " (turn rule)" if game.puzzle.turn_rule else ""
    return f"{game.puzzle.task}{rule}\n{board_text(game, all_letters=all_letters)}"


def board_text(game: RicochetGame, *, all_letters: bool = False) -> str:
    puzzle, grid = game.puzzle, game.puzzle.board.grid
    shown = [t for t in puzzle.board.targets if all_letters or t.square == puzzle.goal.square]
    marks = {puzzle.goal.square: SYMBOL_MARK} | {t.square: _mark(t, game) for t in shown}
    marks |= {barrier.square: barrier.slant for barrier in puzzle.board.barriers}
    marks |= {square: str(robot + 1) for robot, square in enumerate(game.position.robots)}

    def floor(squares: range, side: Direction) -> str:
        return "|" + " ".join("-" if grid.is_walled(s, side) else " " for s in squares) + "|"

    def cell(square: Square) -> str:
        return marks.get(square, EMPTY_MARK) + (
            "|" if grid.is_walled(square, Direction.RIGHT) else " "
        )

    lines = [floor(range(grid.width), Direction.UP)]
    for start in grid.squares[:: grid.width]:
        row = range(start, start + grid.width)
        lines += ["|" + "".join(map(cell, row)), floor(row, Direction.DOWN)]
    return "\n".join(lines)


def last_move_report(game: RicochetGame) -> str:
    """The last move in words, for the status line."""
    board, slide = game.puzzle.board, slide_of(game, len(game.moves) - 1)
    target = board.target_on(slide.stop)
    place = board.grid.name(slide.stop) + (f" ({target.name})" if target else "")
    return (
        f"Robot {slide.move.robot + 1} slid {_way(board, slide)} to {place}, "
        f"stopped by {obstacle_name(slide.blocker)}."
    )


def square_report(puzzle: Puzzle, position: Position, square: Square) -> str:
    """What is on a square, for someone who cannot see it."""
    grid, target = puzzle.board.grid, puzzle.board.target_on(square)
    things = [f"robot {n + 1}" for n, at in enumerate(position.robots) if at == square]
    things += [target.name] if target else []
    if barrier := puzzle.board.barrier_on.get(square):
        things.append(f"a {barrier.name} {_SLANT_WORDS[barrier.slant]}")
    things += ["the goal"] if square == puzzle.goal.square else []
    contents = ", ".join(things) or "empty"
    return f"{grid.name(square).capitalize()}: {contents}. {grid.walls_in_words(square)}"


def landings_report(puzzle: Puzzle, position: Position, robot: Robot) -> str:
    """Where a robot is, and where each of its slides would end."""
    name = puzzle.board.grid.name
    slides = [
        f"{_way(puzzle.board, slide)} to {name(slide.stop)}"
        for slide in puzzle.slides(position, robot)
    ]
    choices = f"It can slide {'; '.join(slides)}." if slides else "It cannot move."
    return f"Robot {robot + 1} is on {name(position.robots[robot])}. {choices}"


def _way(board: Board, slide: Slide) -> str:
    """Describes a slide's way, such as 'left' or 'left, then up off the red barrier,'."""
    turns = [
        f"then {heading.word} off the {board.barrier_on[bend].name}"
        for bend, heading in zip(slide.bends, slide.headings[1:], strict=True)
    ]
    if len(turns) > BENDS_TOLD:
        turns = [f"turned {len(turns)} times by barriers"]
    way = ", ".join([slide.move.direction.word, *turns])
    return f"{way}," if turns else way


def barrier_key(board: Board) -> list[str]:
    lines = [BARRIER_HEADING] if board.barriers else []
    for robot, colour in enumerate(COLOURS):
        own = [
            f"{b.slant} at {board.grid.name(b.square)}" for b in board.barriers if b.robot == robot
        ]
        lines += [f"  {colour} (robot {robot + 1}): {'; '.join(own)}"] if own else []
    return lines


def _mark(target: Target, game: RicochetGame) -> str:
    is_goal = target.square == game.puzzle.goal.square
    return target.letter or (SYMBOL_MARK if is_goal else OTHER_SYMBOL_MARK)
