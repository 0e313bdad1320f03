"""Every position of the warm-up, worked out ahead so that the loader only looks things up.

A position is named by its robots' squares, as in "30 4". A move has only a few outcomes from any
one square, so `slides` lists them once for all the puzzles, under a name such as "1U 30". A
position then needs one digit for each move, which picks the outcome there.
"""

import json
from collections import defaultdict
from typing import TypeAlias

from engine import svg
from engine.errors import IllegalMoveError
from engine.game import Game
from engine.grid import DIRECTIONS, Grid
from engine.locales import Locale
from engine.messages import BETWEEN_SENTENCES, said
from engine.picture import Picture, centre_of
from engine.ricochet import drawing, pointing, text_game
from engine.ricochet.board import MAX_ROBOTS
from engine.ricochet.rules import Move, Position, Puzzle, RicochetGame, slide_of
from engine.ricochet.warm_up import progress, words
from engine.ricochet.warm_up.stages import Stage, all_stages
from engine.saves import records
from engine.saves.formats import Section
from nobrakes.files import resource

FILE_NAME = "warm-up.json"
PLURAL_SAMPLES = (1, 2, 5)  # The loader words any count as it does one of these.
Slides: TypeAlias = defaultdict[str, list[dict[str, object]]]


def as_json(content: object) -> bytes:
    return json.dumps(content, ensure_ascii=False, separators=(",", ":")).encode()


def tables(locale: Locale) -> object:
    """web/loader/warm_up/game.js reads these."""
    stages = all_stages(resource)
    puzzle, slides = stages[-1].puzzle, Slides(list)
    grid, robots = puzzle.board.grid, range(len(puzzle.robots))  # All the boards are one size.
    results = {n: Game(puzzle, (), (Move(0, DIRECTIONS[0]),) * n).result for n in PLURAL_SAMPLES}
    content = {
        "record": records.name(Section.SETTINGS, progress.KEY),
        "over": progress.OVER,
        "words": {
            "keys": words.KEYS,
            "astray": words.ASTRAY,
            "solved": results,
            "gap": BETWEEN_SENTENCES,
            "noSuchRobot": [words.no_such_robot(robot) for robot in range(MAX_ROBOTS)],
            "notInLine": [pointing.not_in_line(robot) for robot in robots],
            "where": [[words.where(robot, grid, at) for at in grid.squares] for robot in robots],
        },
        "fingerReach": pointing.FINGER_REACH,
        "trailMoves": drawing.TRAIL_MOVES,
        "viewBox": svg.view_box(drawing.scene(Game.begin(puzzle))),
        "centres": [centre_of(grid, square) for square in grid.squares],
        "headings": _headings(grid),
        "robots": [
            [_drawn(drawing.robot(robot, selected=is_on)) for is_on in (False, True)]
            for robot in robots
        ],
        "stages": [_stage(stage, slides) for stage in stages],
        "slides": dict(sorted(slides.items())),
    }
    return _worded(content, locale)


def _worded(content: object, locale: Locale) -> object:
    if isinstance(content, dict):
        return {key: _worded(part, locale) for key, part in content.items()}
    if isinstance(content, list | tuple):
        return [_worded(part, locale) for part in content]
    return said(content, locale) if isinstance(content, str) else content


def _stage(stage: Stage, slides: Slides) -> dict[str, object]:
    puzzle, positions = stage.puzzle, _reachable(stage.puzzle)
    coaching = {_name(position): stage.coaching(position) for position in positions}
    return {
        "heading": stage.heading,
        "place": words.place(stage.number),
        "introduction": stage.introduction,
        "bestRecord": records.name(Section.BESTS, stage.best_key),
        "backdrop": _drawn(drawing.scene(Game.begin(puzzle)).backdrop),
        "start": puzzle.robots,
        "coaching": {name: line for name, line in coaching.items() if line != words.ASTRAY},
        "positions": {_name(each): _digits(Game(puzzle, (each,)), slides) for each in positions},
    }


def _reachable(puzzle: Puzzle) -> list[Position]:
    positions = [puzzle.start]
    for position in positions:
        if not puzzle.is_solved(position):
            positions += [after for _, after in puzzle.options(position) if after not in positions]
    return sorted(positions)


def _digits(game: RicochetGame, slides: Slides) -> str:
    """Returns a digit for each robot and direction, or none at all if the game is won."""
    if game.solved:
        return ""
    digits = ""
    for robot, square in enumerate(game.position.robots):
        for move in (Move(robot, direction) for direction in DIRECTIONS):
            outcome, known = _outcome(game, move), slides[f"{move} {square}"]
            if outcome not in known:
                known.append(outcome)
            digits += str(known.index(outcome))
    return digits


def _outcome(game: RicochetGame, move: Move) -> dict[str, object]:
    try:
        after = game.play(move)
    except IllegalMoveError as error:
        return {"refusal": str(error)}
    made, (trail,) = slide_of(after, 0), drawing.trail(after)
    return {
        "stop": made.stop,
        "report": text_game.last_move_report(after),
        "trail": _drawn(trail),
        "landing": _drawn(drawing.landing(game.puzzle.board.grid, made)),
    }


def _headings(grid: Grid) -> list[str]:
    """For each square, the letter of the way to every other, or "-" if that is not in line."""
    ways = ([grid.heading(start, end) for end in grid.squares] for start in grid.squares)
    return ["".join("-" if way is None else way.letter for way in row) for row in ways]


def _name(position: Position) -> str:
    return " ".join(map(str, position.robots))


def _drawn(picture: Picture) -> list[svg.Element]:
    return list(svg.of_picture(picture))
