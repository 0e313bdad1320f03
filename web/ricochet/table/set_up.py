"""Seating the players of a new table game. It opens on the last game's choices."""

from typing import NamedTuple

from engine.errors import InputError
from engine.picture import Scene
from engine.ricochet import drawing
from engine.ricochet.puzzles.dealing import COLOURED_ROBOTS, robots_with
from engine.ricochet.table.computer import STRENGTHS, Strength
from engine.ricochet.table.game import Stage, TableGame
from engine.ricochet.table.names import LONE_PLAYER
from engine.ricochet.table.rounds import (
    MOST_PLAYERS,
    TIMER_CHOICES,
    Table,
    TieRule,
    check_lengths,
    check_players,
    typed_names,
)
from web.ricochet.players import avatars
from web.ricochet.table import words
from web.ricochet.table.saved_table import EMPTY
from web.shell.actions import Dialog, Say
from web.shell.context import Context
from web.shell.saves import Entry
from web.shell.screen import Display, Item, Status, options


class Choices(NamedTuple):
    names: tuple[str, ...]
    computer: Strength | None
    timer_seconds: int
    tie_rule: TieRule
    barriers: bool
    silver: bool
    turn_rule: bool

    @property
    def players(self) -> tuple[str, ...]:
        names = self.names or (LONE_PLAYER,)
        return (*names, words.computer_name(self.computer)) if self.computer else names


class TableSetUpView(NamedTuple):
    board: Scene
    seats: list[Item]
    free_seats: list[Item]
    typed: str
    computers: list[Item]
    timers: list[Item]
    start: str
    has_game: bool
    is_settled: bool


class HouseRulesView(NamedTuple):
    tie_rules: list[Item]
    barriers: bool
    silver: bool
    turn_rule: bool


class SetUp:
    def __init__(self, context: Context, saved: Entry[TableGame]) -> None:
        self._context, self._saved = context, saved
        self._is_asked_for = False
        self._changed: Choices | None = None
        self._typed = ""  # a name that has yet to be added

    @property
    def is_open(self) -> bool:
        return self._is_asked_for or self._saved.value is None

    @property
    def choices(self) -> Choices:
        return self._changed or _choices_of(self._saved.value or EMPTY)

    def choose(self, choices: Choices) -> None:
        check_players(choices.players)
        self._changed = choices

    def do_open_set_up(self) -> None:
        self._is_asked_for = True

    def do_close_set_up(self) -> None:
        self._is_asked_for, self._changed, self._typed = False, None, ""

    def do_type_names(self, names: str) -> None:
        self._typed = names

    def do_add_players(self, names: str) -> Say:
        if not typed_names(names):
            raise InputError(words.TYPE_A_NAME)
        check_lengths(typed_names(names))
        self.choose(self._with(names))
        self._typed = ""
        return Say(words.seated(self.choices.players), seen="")

    def do_remove_player(self, name: str) -> Say:
        choices = self.choices
        if choices.computer and name == choices.players[-1]:
            self.choose(choices._replace(computer=None))
        else:
            self.choose(choices._replace(names=tuple(n for n in choices.names if n != name)))
        return Say(words.seated(self.choices.players), seen="")

    def do_choose_computer(self, strength: int | None) -> None:
        computer = None if strength is None else STRENGTHS[strength]
        self.choose(self.choices._replace(computer=computer))

    def do_choose_timer(self, seconds: int) -> None:
        self.choose(self.choices._replace(timer_seconds=seconds))

    def do_show_house_rules(self) -> Dialog:
        return HouseRules(self)

    def do_start_table(self) -> None:
        """A name that was typed and not added gets a seat too."""
        check_lengths(typed_names(self._typed))
        choices, now = self._with(self._typed), self._context.host.now()
        table = Table.deal(
            choices.players,
            self._context.random.seed(),
            now,
            robots_with(silver=choices.silver),
            turn_rule=choices.turn_rule,
            barriers=choices.barriers,
            timer_seconds=choices.timer_seconds,
            tie_rule=choices.tie_rule,
        )
        if (game := self._saved.value) and game.stage is not Stage.OVER:
            self._context.confirm(words.new_game(game.table))
        self._saved.put(TableGame(table, choices.computer, round_began=now))
        self.do_close_set_up()

    def display(self, *, is_settled: bool) -> Display:
        choices, seats = self.choices, _seats(self.choices)
        timers = options(
            {each: words.duration(each) for each in TIMER_CHOICES}, choices.timer_seconds
        )
        view = TableSetUpView(
            drawing.thumbnail(EMPTY.table.attempt),
            seats,
            [Item("", tone=avatars.colour_of(seat)) for seat in range(len(seats), MOST_PLAYERS)],
            self._typed,
            _computers(choices.computer),
            timers,
            words.start(len(self._with(self._typed).players)),
            has_game=self._saved.value is not None,
            is_settled=is_settled,
        )
        subtitle = words.settings(turn_rule=choices.turn_rule, barriers=choices.barriers)
        return Display(view, Status(words.WELCOME, seen=""), words.HEADING, subtitle)

    def _with(self, names: str) -> Choices:
        return self.choices._replace(names=self.choices.names + typed_names(names))


class HouseRules(Dialog):
    def __init__(self, set_up: SetUp) -> None:
        super().__init__("house_rules")
        self._set_up = set_up

    def do_switch_turn_rule(self) -> None:
        choices = self._set_up.choices
        self._set_up.choose(choices._replace(turn_rule=not choices.turn_rule))

    def do_switch_barriers(self) -> None:
        choices = self._set_up.choices
        self._set_up.choose(choices._replace(barriers=not choices.barriers))

    def do_switch_silver(self) -> None:
        choices = self._set_up.choices
        self._set_up.choose(choices._replace(silver=not choices.silver))

    def do_choose_tie_rule(self, rule: TieRule) -> None:
        self._set_up.choose(self._set_up.choices._replace(tie_rule=rule))

    def view(self) -> HouseRulesView:
        choices = self._set_up.choices
        tie_rules = options(words.TIE_RULES, choices.tie_rule)
        return HouseRulesView(tie_rules, choices.barriers, choices.silver, choices.turn_rule)


def _choices_of(game: TableGame) -> Choices:
    table, puzzle = game.table, game.table.attempt.puzzle
    names = table.players[: len(game.humans)]
    is_nameless = game is EMPTY or names == (LONE_PLAYER,)
    return Choices(
        () if is_nameless else names,
        game.computer,
        table.timer_seconds,
        table.tie_rule,
        barriers=bool(puzzle.board.barriers),
        silver=len(puzzle.robots) > COLOURED_ROBOTS,
        turn_rule=puzzle.turn_rule,
    )


def _seats(choices: Choices) -> list[Item]:
    """Until somebody gives a name, the first seat is only kept for them."""
    names, has_computer = choices.names or (LONE_PLAYER,), choices.computer is not None
    pictures = avatars.of_table(names, has_computer=has_computer)
    seats = [
        Item(name, name, label=words.remove(name), picture=picture)
        for name, picture in zip(choices.players, pictures, strict=True)
    ]
    return seats if choices.names else seats[1:]


def _computers(chosen: Strength | None) -> list[Item]:
    strengths = (
        Item(each.name, number, words.sees(each), current=each == chosen)
        for number, each in enumerate(STRENGTHS)
    )
    return [Item(words.NO_COMPUTER, None, current=chosen is None), *strengths]
