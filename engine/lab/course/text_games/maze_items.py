"""The six items of the maze assignment. Each leans as little as it can on the others."""

from collections.abc import Sequence
from dataclasses import replace

from engine.game import Game
from engine.grid import DIRECTIONS, Direction, Grid, Square
from engine.lab.course.step import Examiner, Verdict
from engine.lab.course.text_games import openings
from engine.lab.course.text_games.maze_player import (
    MazePlay,
    MazePlayer,
    Walk,
    introduced,
    player_for,
    robot_on,
    screen_for,
)
from engine.lab.course.text_games.maze_reader import (
    END,
    ROBOT,
    SIDE,
    SOLID,
    DrawnMaze,
    gives_position,
)
from engine.lab.course.text_games.player import ENTER, where_instead
from engine.messages import msg, sentences

SHARE_FOR_ONE_CASE = 0.7
EITHER_CASE = msg("The game must take small letters and capitals alike.")
NO_MAZE = msg("No maze was found on the screen. Draw 17 rows of 17 squares, with `R` and `E`.")


def draws_the_maze(examiner: Examiner) -> Verdict:
    player = introduced(examiner)
    if fault := openings.fault_in(player.player, lambda _: screen_for(Game.begin(player.maze))):
        return fault
    play = player.play([])
    drawn = play.sight(0).drawing
    if flaw := (_flaw_in(drawn, player) if drawn else NO_MAZE):
        return player.verdict(play, [], flaw)
    return Verdict(attempt=play.attempt)


def _flaw_in(drawn: DrawnMaze, player: MazePlayer) -> str:
    if (drawn.height, drawn.width) != (SIDE, SIDE):
        return msg(
            "The maze has {rows} rows of {columns} squares. It needs 17 of 17.",
            rows=drawn.height,
            columns=drawn.width,
        )
    for mark in (ROBOT, END):
        if mark not in drawn.marks:
            return msg("The maze should show one `{mark}`, but it shows none.", mark=mark)
        if (count := drawn.marks.count(mark)) > 1:
            return msg(
                "The maze should show one `{mark}`, but it shows {count}.", mark=mark, count=count
            )
    size = Grid.build(SIDE, SIDE)
    for square in size.squares:
        if size.sides[square] and drawn.marks[square] != SOLID:
            return msg(
                "The maze must be solid all round, but {square} is not.", square=size.name(square)
            )
    return msg("No route leads from `R` to `E`.") if player.maze.fewest_steps is None else ""


def makes_moves(examiner: Examiner) -> Verdict:
    player = player_for(examiner)
    for spell, share in ((str.upper, 0.0), (str.lower, SHARE_FOR_ONE_CASE)):
        speller = replace(player, keys={way: spell(way.letter) for way in DIRECTIONS})
        if not (walk := _tour(speller)):
            return _needs_moves(player)
        if count := _first_astray(speller, speller.play(walk), walk):
            direct = speller.walk_ending(walk[count - 1]) or walk
            if not (fewer := _first_astray(speller, speller.play(direct), direct)):
                direct, fewer = walk, count
            is_all_lower = player.keys == {way: way.letter.lower() for way in DIRECTIONS}
            failure = _astray(speller, direct[:fewer])
            if is_all_lower or share:
                return failure.with_remark(EITHER_CASE)._replace(share=SHARE_FOR_ONE_CASE)
            return failure
    return Verdict(attempt=player.play(walk).attempt)


def _tour(player: MazePlayer) -> Walk:
    """A short walk that takes each way that works twice."""
    walk: Walk = []
    for way in 2 * DIRECTIONS:
        if way in player.keys:
            walk = player.walk_ending(way, walk) or walk
    return walk


def _first_astray(player: MazePlayer, play: MazePlay, walk: Sequence[Direction]) -> int:
    """Returns the number of the first step that went wrong, or else 0."""
    squares = player.squares_along(walk)
    return next((n for n in range(1, len(squares)) if robot_on(play, n) != [squares[n]]), 0)


def _astray(player: MazePlayer, walk: Walk) -> Verdict:
    play, grid = player.play(walk), player.maze.grid
    *_, before, after = player.squares_along(walk)
    shown = robot_on(play, len(walk))
    if shown is None:
        outcome = msg("But no maze was shown after it.")
    elif shown == [before]:
        outcome = msg("But it did not move.")
    else:
        outcome = where_instead(grid, shown)
    key, way, square = player.keys[walk[-1]], walk[-1].word, grid.name(after)
    if before == after:
        wanted = msg(
            "The way {way} is solid, so `{key}` should leave `R` on {square}.",
            way=way,
            key=key,
            square=square,
        )
    else:
        wanted = msg("`{key}` should move `R` {way} to {square}.", key=key, way=way, square=square)
    return player.verdict(play, walk, sentences(wanted, outcome))


def stays_put(examiner: Examiner) -> Verdict:
    player = player_for(examiner)
    if len(player.keys) < 2:
        return _needs_moves(player)
    walk: Walk = []
    aims = [(way, is_rim) for is_rim in (True, False) for way in player.keys]
    for aim in aims:
        walk = _walk_into_solid(player, *aim, walk) or walk
    walk = player.walk_ending(next(iter(player.keys)), walk) or walk  # The game must go on.
    if not (count := _first_not_staying(player, walk)):
        return Verdict(attempt=player.play(walk).attempt)
    squares = player.squares_along(walk)
    direct = [*(player.walk_to(squares[count - 1].__eq__) or []), walk[count - 1]]
    nearest = filter(None, (_walk_into_solid(player, *aim, []) for aim in aims))
    for shorter in sorted([direct, *nearest], key=len):
        if len(shorter) < count and (fewer := _first_not_staying(player, shorter)):
            return _astray(player, shorter[:fewer])
    return _astray(player, walk[:count])


def _walk_into_solid(player: MazePlayer, way: Direction, is_rim: bool, before: Walk) -> Walk | None:
    """Returns None unless there is such a solid square close by."""
    grid = player.maze.grid

    def is_blocked(square: Square) -> bool:
        beyond = grid.beside(square, way)
        if beyond is None or square in player.maze.goals or not grid.is_walled(square, way):
            return False
        return (grid.beside(beyond, way) is None) == is_rim

    walk = player.walk_to(is_blocked, before)
    return [*walk, way] if walk is not None and len(walk) - len(before) < SIDE else None


def _first_not_staying(player: MazePlayer, walk: Walk) -> int:
    squares = player.squares_along(walk)
    blocked = {n for n in range(1, len(squares)) if squares[n] == squares[n - 1]}

    def first_wrong(play: MazePlay) -> int:
        for count in range(1, len(squares)):
            if drawn := play.sight(count).drawing:
                shown = drawn.squares_of(ROBOT)
                if squares[count] not in shown or not set(shown) <= set(squares[: count + 1]):
                    return count
            elif blocked.isdisjoint((count - 1, count)):
                break  # A game that ends in the open has another item's fault.
            elif count not in blocked or not play.has_read(count) or play.cut(count).crash:
                return count
        return 0

    play = player.play(walk)
    # A game may wait for Enter once it has said that the way is blocked.
    entries = tuple(entry + ENTER * (n in blocked) for n, entry in enumerate(play.entries, 1))
    count = first_wrong(play)
    return count if count and first_wrong(replace(play, entries=entries)) else 0


def shows_the_position(examiner: Examiner) -> Verdict:
    player = _able_to_stir(player_for(examiner))
    if not (walk := _tour(player)):
        return _needs_moves(player)
    bumps = (_walk_into_solid(player, way, False, walk) for way in player.keys)
    walk = next(filter(None, bumps), walk)
    play, grid = player.play(walk), player.maze.grid
    for count, planned in list(enumerate(player.squares_along(walk)))[1:]:
        # A robot that is missing or astray is another item's fault.
        if not (shown := robot_on(play, count)):
            break
        square = planned if planned in shown else shown[0]
        if not gives_position(play.sight(count).words, *grid.row_column(square)):
            message = msg(
                "The screen should say that the robot is on {square}.", square=grid.name(square)
            )
            return player.verdict(play.cut(count), walk[:count], message)
    return Verdict(attempt=play.attempt)


def _able_to_stir(player: MazePlayer) -> MazePlayer:
    """If no key moves the robot rightly, one that moves it at all will do."""
    if not player.keys:
        for way, _ in player.maze.grid.exits(player.maze.start):
            if _is_taken(player, player.play([], way.letter), 0):
                return replace(player, keys={way: way.letter})
    return player


def stops_on_q(examiner: Examiner) -> Verdict:
    player = _able_to_stir(player_for(examiner))
    if not player.keys:
        return _needs_moves(player)
    way, key = next(iter(player.keys.items()))  # It was the first to work, so it is open at once.
    takes_lower = _is_taken(player, player.play([], key.lower()), 0)
    for quit_key in ["Q"] * key.isupper() + ["q"] * takes_lower:
        if (play := player.play([], quit_key)).crash:
            return player.verdict(play, [], "")
        # The game may ask whether the player is sure, and may wait for Enter before it closes.
        tries = (player.play([], quit_key, *answer, key, key) for answer in ([], ["y"]))
        if all(_is_taken(player, each, 1) for each in tries):
            message = msg(
                "`{key}` should end the game, but it took the move {way} after it.",
                key=quit_key,
                way=way.word,
            )
            return player.verdict(player.play([], quit_key, key), [], message)
    return Verdict(attempt=play.attempt)


def _is_taken(player: MazePlayer, play: MazePlay, count: int) -> bool:
    """Whether the robot left the start after that many entries."""
    shown = (drawn.squares_of(ROBOT) for drawn in play.drawings_after(count))
    return any(set(squares) - {player.maze.start} for squares in shown)


def stops_at_the_end(examiner: Examiner) -> Verdict:
    player = player_for(examiner)
    if not (route := player.walk_to(player.maze.is_solved)):
        return _needs_moves(player)
    *before, end = player.squares_along(route)
    back = [player.keys[way.opposite] for way in route[-1:] if way.opposite in player.keys]
    play = player.play(route, *(back or player.keys.values()), *back)
    last = len(route) - 1
    if before[-1] not in (robot_on(play, last) or ()) or not play.has_read(len(route)):
        wrong = (n for n in range(1, len(route)) if before[n] not in (robot_on(play, n) or ()))
        return _astray(player, route[: next(wrong, len(route))])
    if play.crash and play.cut(len(route)).crash:
        return player.verdict(play.cut(len(route)), route, "")
    if any(set(drawn.squares_of(ROBOT)) - {end} for drawn in play.drawings_after(len(route))):
        message = msg(
            "The robot has reached `E`, so the game should be over, but it took another move."
        )
        return player.verdict(play.cut(len(route) + 1), route, message)
    return Verdict(attempt=play.attempt)


def _needs_moves(player: MazePlayer) -> Verdict:
    message = msg("This cannot be tried until the robot can be steered through the maze.")
    return player.verdict(player.play([]), [], message)
