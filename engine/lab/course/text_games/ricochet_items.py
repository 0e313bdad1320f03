"""The six items of the Ricochet assignment. Each leans as little as it can on the others."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from engine.grid import Direction, Square
from engine.lab.course.model import Expected
from engine.lab.course.step import Examiner, Verdict
from engine.lab.course.text_games import boards, openings
from engine.lab.course.text_games.board_reader import DrawnBoard, names_the_goal
from engine.lab.course.text_games.boards import GRID, Approach
from engine.lab.course.text_games.player import ENTER, where_instead
from engine.lab.course.text_games.ricochet_player import (
    ON_TWO_LINES,
    PROBES,
    SPELLINGS,
    TOUR,
    BoardPlay,
    RicochetPlayer,
    first_astray,
    game_after,
    has_gone,
    introduced,
    player_for,
    robots_before,
    robots_on,
    rooms,
    screens_for,
    verdict,
)
from engine.lab.course.worlds.board import puzzle_from
from engine.messages import msg, sentences
from engine.ricochet.board import Robot
from engine.ricochet.formats.board_txt import ROBOTS
from engine.ricochet.rules import Move, slide_of
from engine.seeded_random import SeededRandom

GOAL_ROBOT = 1
WALK_LENGTH = 12
# These are the length, the end and the shortfall of an `Approach`. The later ones suit games that
# miss walls, take one step at a time, or stop short.
APPROACHES = ((3, False, 0), (1, True, 0), (1, False, 0), (3, False, 1))
SHARE_FOR_ONE_SPELLING = 2 / 3
SHARE_FOR_THE_CLASSIC_BOARD = 1 / 3

ANY_SPELLING = msg("The game must take `2 R`, `2 r`, `2R` and `2r` alike.")
NO_BOARD = msg(
    "No board was found on the screen. It needs 16 rows of 16 squares, with `.` for empty."
)
SAME_BOARD = msg(
    "The game shows the classic board whatever is in `board.txt`. It must read the file."
)


def shows_the_board(examiner: Examiner) -> Verdict:
    player = RicochetPlayer(introduced(examiner))
    if fault := openings.fault_in(player.player, screens_for(boards.CLASSIC)):
        return fault
    for layout in (boards.CLASSIC, *(boards.scattered(examiner.random) for _ in range(2))):
        play = player.play(layout)
        if not (board := play.sight(0).drawing):
            return verdict(play, [], NO_BOARD)
        if wrong := _wrongly_drawn(play, board):
            is_same = layout != boards.CLASSIC and not player.reads_the_file
            return verdict(play, [], SAME_BOARD) if is_same else wrong
    return Verdict(attempt=player.play(boards.CLASSIC).attempt)


def _wrongly_drawn(play: BoardPlay, board: DrawnBoard) -> Verdict | None:
    puzzle = puzzle_from(play.layout)
    for robot, (square, shown) in enumerate(zip(puzzle.robots, robots_on(board), strict=True)):
        if shown != [square]:
            wanted = msg(
                "Robot {robot} should be on {square}.", robot=robot + 1, square=GRID.name(square)
            )
            return verdict(play, [], sentences(wanted, where_instead(GRID, shown)), square)
    goal = puzzle.goal.square
    if (shown := board.squares_of("M")) not in ([], [goal]):
        wanted = msg("M should be on {square}.", square=GRID.name(goal))
        return verdict(play, [], sentences(wanted, where_instead(GRID, shown)), goal)
    if wrong := board.walls.symmetric_difference(puzzle.board.grid.walls()):
        wall = min(wrong)
        if wall in board.walls:
            return verdict(play, [], _false_wall(*wall), wall[0])
        return play.verdict(_missing_wall(*wall), screens_for(play.layout), Expected(walls=(wall,)))
    return None


def _false_wall(square: Square, side: Direction) -> str:
    name = GRID.name(square)
    if side is Direction.DOWN:
        return msg("A wall is drawn below {square}, but the file has none.", square=name)
    return msg("A wall is drawn to the right of {square}, but the file has none.", square=name)


def _missing_wall(square: Square, side: Direction) -> str:
    if side is Direction.DOWN:
        return msg("The wall below {square} is missing.", square=GRID.name(square))
    return msg("The wall to the right of {square} is missing.", square=GRID.name(square))


def makes_moves(examiner: Examiner) -> Verdict:
    player = player_for(examiner)
    if not player.can_move:
        moves = list(PROBES[0])
        play = player.play(rooms(), moves)
        return _astray(play, moves[: first_astray(play, moves)])
    if not player.reads_the_file:
        return verdict(player.play(rooms()), [], SAME_BOARD)._replace(
            share=SHARE_FOR_THE_CLASSIC_BOARD
        )
    if fault := _wrong_move(player):
        return fault
    layout, moves = boards.with_rooms(examiner.random), list(TOUR[:ROBOTS])
    for spelling in SPELLINGS:
        speller = replace(player, spelling=spelling)
        if count := first_astray(speller.play(layout, moves), moves):
            alone = moves[count - 1 : count]
            shown = alone if first_astray(speller.play(layout, alone), alone) else moves[:count]
            failure = _astray(speller.play(layout, shown), shown)
            if spelling == player.spelling:
                return failure
            share = SHARE_FOR_ONE_SPELLING / (2 if player.spelling == ON_TWO_LINES else 1)
            return failure.with_remark(ANY_SPELLING)._replace(share=share)
    return Verdict(attempt=player.play(rooms(), TOUR).attempt)


def _wrong_move(player: RicochetPlayer) -> Verdict | None:
    tour = player.play(rooms(), TOUR)
    if (count := first_astray(tour, TOUR)) is None:
        return None
    for move in TOUR:
        if first_astray(play := player.play(rooms(), [move]), [move]):
            return _astray(play, [move])
    # Robots that have left their rooms may meet or be stuck, and that is for another item.
    expected = game_after(rooms(), TOUR[: count - 1]).position.robots
    if tour.has_read(count) and robots_before(tour, count) != [[square] for square in expected]:
        return None
    for earlier in TOUR[: count - 1]:
        pair = [earlier, TOUR[count - 1]]
        if first_astray(play := player.play(rooms(), pair), pair):
            return _astray(play, pair)
    return _astray(tour, TOUR[:count])


def _astray(play: BoardPlay, moves: Sequence[Move]) -> Verdict:
    (robot, direction), count = moves[-1], len(moves)
    typed = "`, `".join(play.entries[count - 1])
    wanted = msg(
        "`{typed}` should slide robot {robot} {way}.",
        typed=typed,
        robot=robot + 1,
        way=direction.word,
    )
    if not (board := play.sight(count).drawing):
        outcome = msg("But no board was shown after it.")
    elif (after := robots_on(board)) == robots_before(play, count):
        outcome = msg("But nothing moved.")
    elif after[robot] == robots_before(play, count)[robot]:
        outcome = msg("But it stayed where it was, and another robot changed.")
    elif has_gone(play, count, moves[-1]) and len(after[robot]) == 1:
        outcome = msg("But another robot changed too.")
    else:
        outcome = where_instead(GRID, after[robot])
    stop = game_after(play.layout, moves).position.robots[robot]
    return verdict(play, moves, sentences(wanted, outcome), stop)


def stops_at_obstacles(examiner: Examiner) -> Verdict:
    player, random = player_for(examiner), examiner.random
    if len(player.directions) < 2 or len(player.robots) < 2:
        return _needs_moves(player)
    for layout, moves in _obstacle_courses(player, random):
        if wrong := _wrong_stop(player, layout, moves):
            return _stop_verdict(*_shortest(player, *wrong))
    return Verdict(attempt=player.play(layout, moves).attempt)


def _obstacle_courses(
    player: RicochetPlayer, random: SeededRandom
) -> Iterator[tuple[str, list[Move]]]:
    for direction in player.directions:
        order = [(direction + place) % ROBOTS for place in range(ROBOTS)]
        near, far, follower, leader = (Move(robot, direction) for robot in order)
        slides = [near, far, follower, leader, follower]
        # The second time, each is blocked. The last move shows that the game goes on.
        moves = [*slides, near, far, follower, leader, Move(order[2], direction.opposite)]
        layout = boards.with_obstacles(random, direction, order)
        yield layout, [move for move in moves if move in player.obeyed]
    for layout in (boards.CLASSIC, boards.scattered(random)):
        walk: list[Move] = []
        for move in (random.choice(player.obeyed) for _ in range(3 * WALK_LENGTH)):
            longer = [*walk, move]
            goes_somewhere = len(game_after(layout, longer).moves) == len(longer)
            if len(walk) < WALK_LENGTH and goes_somewhere and _avoids_the_goal(layout, longer):
                walk = longer
        yield layout, walk


def _avoids_the_goal(layout: str, moves: Sequence[Move]) -> bool:
    """A game that ends too readily must not end on these moves."""
    game = game_after(layout, moves)
    board, goal = game.puzzle.board, game.puzzle.goal.square
    for (robot, direction), path, *_ in (slide_of(game, n) for n in range(len(game.moves))):
        stride = GRID.stride(direction)
        if goal in range(path[0], path[-1] + stride, stride):
            return False
        if robot == GOAL_ROBOT and board.target_on(path[-1]):
            return False
    return True


def _wrong_stop(
    player: RicochetPlayer, layout: str, moves: Sequence[Move]
) -> tuple[BoardPlay, list[Move]] | None:
    """Returns the play, and the moves as far as the first that ends in the wrong place."""
    positions = [game_after(layout, moves[:n]).position.robots for n in range(len(moves) + 1)]
    blocked = {n for n in range(1, len(positions)) if positions[n] == positions[n - 1]}

    def first_wrong(play: BoardPlay) -> int:
        for count in range(1, len(positions)):
            if board := play.sight(count).drawing:
                if not all(_shows(board, each, positions[count][each]) for each in player.robots):
                    return count
            elif count not in blocked or not play.has_read(count) or play.cut(count).crash:
                return count
        return 0

    play = player.play(layout, moves)
    if not (count := first_wrong(play)):
        return None
    if blocked:  # A game may wait for Enter once it has said that the way is blocked.
        entries = [entry + ENTER * (n in blocked) for n, entry in enumerate(play.entries, 1)]
        if not first_wrong(replace(play, entries=tuple(entries))):
            return None
    return play, list(moves[:count])


def _shows(board: DrawnBoard, robot: Robot, square: Square) -> bool:
    """A letter that is drawn over a robot is another item's fault."""
    mark, digit = board.marks[square], str(robot + 1)
    return mark == digit or (mark.isalpha() and digit not in board.marks)


def _shortest(
    player: RicochetPlayer, play: BoardPlay, moves: list[Move]
) -> tuple[BoardPlay, list[Move]]:
    """Leaves out each move that the fault does not need."""
    layout = play.layout
    if _avoids_the_goal(layout, moves[-1:]) and (wrong := _wrong_stop(player, layout, moves[-1:])):
        return wrong
    for index in reversed(range(len(moves) - 1)):
        fewer = moves[:index] + moves[index + 1 :]
        if _avoids_the_goal(layout, fewer) and (wrong := _wrong_stop(player, layout, fewer)):
            play, moves = wrong
    return play, moves


def _stop_verdict(play: BoardPlay, moves: Sequence[Move]) -> Verdict:
    robots = game_after(play.layout, moves).position.robots
    robot, direction = moves[-1]
    stop, board = robots[robot], play.sight(len(moves)).drawing
    if board and _shows(board, robot, stop):
        return verdict(
            play, moves, msg("Only robot {robot} should have moved.", robot=robot + 1), *robots
        )
    way, number, square = direction.word, robot + 1, GRID.name(stop)
    if puzzle_from(play.layout).board.grid.is_walled(stop, direction):
        wanted = msg(
            "Going {way}, robot {robot} should stop on {square}, with a wall in its way.",
            way=way,
            robot=number,
            square=square,
        )
    else:
        wanted = msg(
            "Going {way}, robot {robot} should stop on {square}, with robot {blocker} in its way.",
            way=way,
            robot=number,
            square=square,
            blocker=robots.index(stop + GRID.stride(direction)) + 1,
        )
    if board:
        outcome = where_instead(GRID, robots_on(board)[robot])
    else:
        outcome = msg("But no board was shown after it.")
    return verdict(play, moves, sentences(wanted, outcome), stop)


def shows_the_goal(examiner: Examiner) -> Verdict:
    play = introduced(examiner).play()
    sight, goal = play.sight(0), puzzle_from(play.layout).goal.square
    if not sight.drawing:  # A board that comes only after a move is another item's fault.
        sight = player_for(examiner).play(play.layout, PROBES[0][:1]).whole
    if not names_the_goal(sight.words):
        return verdict(play, [], msg("The screen must say that the goal is robot 2 to square M."))
    if not (sight.drawing and "M" in sight.drawing.marks):
        return verdict(play, [], msg("The goal is named, but no board shows an `M`."), goal)
    return Verdict(attempt=play.attempt)


def stops_on_the_win(examiner: Examiner) -> Verdict:
    player, seed = player_for(examiner), examiner.random.seed()
    others = [robot for robot in player.robots if robot != GOAL_ROBOT]
    if not (others and (approach := _approach(player, seed, (GOAL_ROBOT, others[0])))):
        return _needs_moves(player)
    own, other = Move(GOAL_ROBOT, approach.direction), Move(others[0], approach.direction)
    pair = (own.robot, other.robot)

    # The second move is typed twice, in case the first is taken for "press Enter".
    layout = boards.with_approach(seed, approach, pair, "M")
    won, goes_on = player.play(layout, [own]), player.play(layout, [own, other, other])
    start = puzzle_from(layout).robots[other.robot]
    if won.crash:
        return verdict(won, [own], "")
    if any(robots_on(board)[other.robot] != [start] for board in goes_on.drawings_after(1)):
        message = msg(
            "Robot 2 has stopped on M, so the game should be over, but it took another move."
        )
        return verdict(goes_on, [own, other], message)

    for layout, moves, reason in (
        (
            boards.with_approach(seed, approach, pair[::-1], "M"),
            [other, own],
            msg("Only robot 2 wins."),
        ),
        (_with_m_on_the_way(seed, approach, pair), [own, other], msg("Passing over M is no win.")),
        (boards.with_approach(seed, approach, pair, "A"), [own, other], msg("Only M is the goal.")),
    ):
        if not has_gone(play := player.play(layout, moves), 2, moves[1]):
            message = sentences(reason, msg("So the game should go on, but it took no more moves."))
            return play.verdict(message, screens_for(layout, moves), if_ended=message)
    return Verdict(attempt=won.attempt)


def gives_way_on_m(examiner: Examiner) -> Verdict:
    player, seed = player_for(examiner), examiner.random.seed()
    visitors, unseen = [robot for robot in player.robots if robot != GOAL_ROBOT], None
    for robot in visitors:
        pair = (robot, next((each for each in player.robots if each != robot), GOAL_ROBOT))
        if len(player.directions) < 2 or not (approach := _approach(player, seed, pair)):
            continue
        # The way back is the surest to be open.
        ways = (approach.direction.turned(quarters) for quarters in (2, 3, 1))
        away = next(way for way in ways if way in player.directions)
        moves = [Move(robot, approach.direction), Move(robot, away)]
        play = player.play(boards.with_approach(seed, approach, pair, "M"), moves)
        if fault := _wrong_m(play, moves):
            return fault
        passing = player.play(_with_m_on_the_way(seed, approach, pair), moves[:1])
        if (board := passing.sight(1).drawing) and _has_lost_m(passing, board):
            message = msg(
                "Robot {robot} has passed over M, which should still be shown.", robot=robot + 1
            )
            return verdict(passing, moves[:1], message, puzzle_from(passing.layout).goal.square)
        if play.drawings_after(1):
            return Verdict(attempt=play.attempt)
        unseen = Verdict(attempt=play.cut(1).attempt)
    # A game that ends whenever a robot is on M has lost its points for that already.
    return unseen or _needs_moves(player)


def _wrong_m(play: BoardPlay, moves: Sequence[Move]) -> Verdict | None:
    goal, number = puzzle_from(play.layout).goal.square, moves[0].robot + 1
    start, on_it = play.sight(0).drawing, play.sight(1).drawing
    if start and start.marks[goal] != "M":
        message = msg("`M` should be shown on {square}.", square=GRID.name(goal))
        return verdict(play, [], message, goal)
    if (on_it and on_it.marks[goal] != str(number)) or play.cut(1).crash:
        message = msg(
            "Robot {robot} has stopped on M, so that square should show `{robot}`.", robot=number
        )
        return verdict(play, moves[:1], message, goal)
    after = play.sight(2).drawing if play.drawings_after(1) else None
    if (after and after.marks[goal] != "M" and has_gone(play, 2, moves[1])) or play.crash:
        message = msg(
            "Robot {robot} has left M, so that square should show `M` again.", robot=number
        )
        return verdict(play, moves, message, goal)
    return None


def _has_lost_m(play: BoardPlay, board: DrawnBoard) -> bool:
    return not board.marks[puzzle_from(play.layout).goal.square].isalnum()


def _with_m_on_the_way(seed: int, approach: Approach, pair: Sequence[Robot]) -> str:
    over = approach._replace(length=4, short_by=approach.short_by + 1)
    return boards.with_approach(seed, over, pair, "M")


def _approach(player: RicochetPlayer, seed: int, pair: Sequence[Robot]) -> Approach | None:
    """Returns a slide that the game gets right for the first robot, where there is no letter."""
    for kind in APPROACHES:
        for direction in SeededRandom(seed).shuffled(player.directions):
            approach = Approach(direction, *kind)
            layout = boards.with_approach(seed, approach, pair)
            moves = [Move(robot, direction) for robot in pair]
            stop = game_after(layout, moves).position.robots[pair[0]]
            stop -= approach.short_by * GRID.stride(direction)
            play = player.play(layout, moves)
            board = play.sight(1).drawing
            if board and _shows(board, pair[0], stop) and has_gone(play, 2, moves[1]):
                return approach
    return None


def _needs_moves(player: RicochetPlayer) -> Verdict:
    if not player.reads_the_file:
        return verdict(player.play(rooms()), [], SAME_BOARD)
    move = next((move for move in TOUR if move not in player.obeyed), TOUR[0])
    message = msg("This cannot be tried until the robots make plain moves on a new board.")
    return verdict(player.play(rooms(), [move]), [move], message)
