"""Ricochet as text: what a typed line means, and what the screen shows."""

from engine.commands import Request
from engine.formats.typed import plain
from engine.grid import Direction, Square
from engine.messages import capitalised, clauses, msg, phrases, sentences
from engine.ricochet.board import COLOURS, Barrier, Board, Robot, Slant, Target
from engine.ricochet.rules import (
    Move,
    Position,
    Puzzle,
    RicochetGame,
    Slide,
    parse_move,
    robot_name,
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


def parse_line(line: str) -> Move | Request:
    line = plain(line)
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
    place = board.grid.name(slide.stop)
    if target := board.target_on(slide.stop):
        place = msg("{place} ({target})", place=place, target=target.name)
    robot, way = slide.move.robot + 1, _way(board, slide, place)
    if slide.blocker is None:
        return msg("Robot {robot} slid {way}, stopped by a wall.", robot=robot, way=way)
    return msg(
        "Robot {robot} slid {way}, stopped by robot {blocker}.",
        robot=robot,
        way=way,
        blocker=slide.blocker + 1,
    )


def square_report(puzzle: Puzzle, position: Position, square: Square) -> str:
    """What is on a square, for someone who cannot see it."""
    grid, target = puzzle.board.grid, puzzle.board.target_on(square)
    things = [robot_name(n) for n, at in enumerate(position.robots) if at == square]
    things += [target.name] if target else []
    if barrier := puzzle.board.barrier_on.get(square):
        things.append(_described(barrier))
    things += [msg("the goal")] if square == puzzle.goal.square else []
    place = capitalised(grid.name(square))
    if things:
        contents = msg("{place}: {things}.", place=place, things=phrases(things))
    else:
        contents = msg("{place}: empty.", place=place)
    return sentences(contents, grid.walls_in_words(square))


def _described(barrier: Barrier) -> str:
    if barrier.slant is Slant.RISING:
        return msg("a {barrier} from bottom left to top right", barrier=barrier.name)
    return msg("a {barrier} from top left to bottom right", barrier=barrier.name)


def landings_report(puzzle: Puzzle, position: Position, robot: Robot) -> str:
    """Where a robot is, and where each of its slides would end."""
    name = puzzle.board.grid.name
    ways = [_way(puzzle.board, slide, name(slide.stop)) for slide in puzzle.slides(position, robot)]
    return sentences(
        msg("Robot {robot} is on {place}.", robot=robot + 1, place=name(position.robots[robot])),
        msg("It can slide {ways}.", ways=clauses(ways)) if ways else msg("It cannot move."),
    )


def _way(board: Board, slide: Slide, place: str) -> str:
    """Describes a slide, such as 'left, then up off the red barrier, to row 0, column 3'."""
    direction = slide.move.direction.word
    if not slide.bends:
        # Translators: This and the next two are the {way} of "Robot {robot} slid {way}".
        return msg("{direction} to {place}", direction=direction, place=place)
    if len(slide.bends) > BENDS_TOLD:
        return msg(
            "{direction}, turned {times} times by barriers, to {place}",
            direction=direction,
            times=len(slide.bends),
            place=place,
        )
    turns = [
        msg(
            "then {direction} off the {barrier}",
            direction=heading.word,
            barrier=board.barrier_on[bend].name,
        )
        for bend, heading in zip(slide.bends, slide.headings[1:], strict=True)
    ]
    return msg(
        "{direction}, {turns}, to {place}",
        direction=direction,
        turns=phrases(turns),
        place=place,
    )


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
