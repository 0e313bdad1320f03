"""Following a game at a real table.

The table is an ordinary game, so a link's code can hold it: its robots start where the round
began, its goal is the chip that is up, and its moves are the route being shown. Between chips the
goal is in the hub, which no robot can reach.
"""

from dataclasses import replace

from engine.errors import IllegalMoveError, InputError
from engine.game import Game
from engine.grid import Direction, Square
from engine.messages import msg
from engine.ricochet import tiles
from engine.ricochet.board import MAX_ROBOTS, Board, Robot, Target
from engine.ricochet.building import editing
from engine.ricochet.puzzles.dealing import COLOURED_ROBOTS, can_hold_robot
from engine.ricochet.puzzles.goals import goal_for
from engine.ricochet.rules import Goal, Puzzle, RicochetGame

NO_CHIP = Goal(None, tiles.HUB[0])
CORNER_SQUARES = (0, 15, 255, 240)  # where the robots wait to be placed


def first_table() -> RicochetGame:
    """Returns the table that is shown until the real one's tiles are picked."""
    board = tiles.board_of(tuple(range(tiles.CLASSES)))
    return Game.begin(Puzzle(board, CORNER_SQUARES, NO_CHIP, turn_rule=True))


def chips(board: Board) -> list[Target]:
    """Returns a board's chips colour by colour, with the vortex last."""
    return sorted(board.targets, key=lambda t: (t.robot is None, t.robot or 0, t.symbol or 0))


def has_chip(game: RicochetGame) -> bool:
    return game.puzzle.goal != NO_CHIP


def has_silver(game: RicochetGame) -> bool:
    return len(game.puzzle.robots) == MAX_ROBOTS


def with_tiles(game: RicochetGame, layout: tiles.Layout) -> RicochetGame:
    puzzle = editing.with_tiles(_left_by(game), layout, barriers=True)
    return Game.begin(replace(puzzle, goal=NO_CHIP))


def with_silver(game: RicochetGame, *, on: bool) -> RicochetGame:
    count = MAX_ROBOTS if on else COLOURED_ROBOTS
    return Game.begin(editing.with_robot_count(_left_by(game), count))


def with_turn_rule(game: RicochetGame, *, on: bool) -> RicochetGame:
    """Switches the turn rule. The route is kept as far as the new rule allows it."""
    changed: RicochetGame = Game.begin(replace(game.puzzle, turn_rule=on))
    for move in game.moves:
        try:
            changed = changed.play(move)
        except IllegalMoveError:
            break
    return changed


def at_rest(game: RicochetGame) -> RicochetGame:
    """Returns the round as the robots would be left by it: only a winning route moves them."""
    return game if game.solved else game.restart()


def place_robot(game: RicochetGame, robot: Robot, square: Square) -> RicochetGame:
    """Moves a robot by hand, so the round starts again from where the robots now are."""
    puzzle = _left_by(game)
    if puzzle.robots[robot] == square:
        return game
    return Game.begin(editing.place_robot(puzzle, robot, square))


def nudge_robot(game: RicochetGame, robot: Robot, direction: Direction) -> RicochetGame:
    """Moves a robot by hand, over any wall, to the nearest square that way where it can stand."""
    board, robots = game.puzzle.board, _left_by(game).robots
    square: Square | None = robots[robot]
    while square is not None:
        if square not in robots and can_hold_robot(board, square):
            return place_robot(game, robot, square)
        square = board.grid.beside(square, direction)
    raise InputError(
        msg(
            "Robot {robot} can go no further {direction}.",
            robot=robot + 1,
            direction=direction.word,
        )
    )


def after_placing(before: RicochetGame, game: RicochetGame) -> RicochetGame:
    """Ends the round if placing by hand has left the chip's robot newly on its target.

    Doing that shows where the winning route ended. `before` is the round when placing began.
    """
    puzzle = game.puzzle
    has_arrived = _scorer_on_target(puzzle) not in (None, _scorer_on_target(before.puzzle))
    if has_arrived and puzzle.goal == before.puzzle.goal:
        return Game.begin(replace(puzzle, goal=NO_CHIP))
    return game


def with_route(game: RicochetGame, route: RicochetGame) -> RicochetGame:
    """Plays all of a route that is being shown, from the round's start or from the moves so far."""
    start = game.restart() if route.positions[0] == game.puzzle.start else game
    return start.play(*route.moves, *route.undone)


def end_round(game: RicochetGame) -> RicochetGame:
    """Puts the chip away.

    After a winning route the robots stay, and after any other they go back.
    """
    return Game.begin(replace(_left_by(game), goal=NO_CHIP))


def turn_up(game: RicochetGame, square: Square) -> RicochetGame:
    """Ends the round, and turns up the chip of the target on a square."""
    puzzle = end_round(game).puzzle
    if (target := puzzle.board.target_on(square)) is None:
        raise InputError(msg("That chip is not on this board."))
    return Game.begin(replace(puzzle, goal=goal_for(target, len(puzzle.robots))))


def _left_by(game: RicochetGame) -> Puzzle:
    return replace(game.puzzle, robots=at_rest(game).position.robots)


def _scorer_on_target(puzzle: Puzzle) -> Robot | None:
    """Returns the robot that starts on the chip's target, if it is one that may take the chip."""
    if puzzle.goal.square not in puzzle.robots:
        return None
    robot = puzzle.robots.index(puzzle.goal.square)
    return robot if puzzle.may_score(robot) else None
