"""The table game round one screen. The rules are `engine.ricochet.table`; this is the compère."""

import math
from types import MappingProxyType

from engine.errors import InputError, located
from engine.game import Game
from engine.picture import Picture
from engine.ricochet import table_record, text_game
from engine.ricochet.bidder import STRENGTHS, Strength, thinking_seconds
from engine.ricochet.rules import Move
from engine.ricochet.solver import Outcome, Verdict
from engine.ricochet.table import CHIPS_TO_WIN, Phase, Table
from engine.seeded_random import SeededRandom
from engine.text import as_title, counted, listed, whole_number
from web.app.oracle import Question, Solve
from web.app.ricochet.demonstration import SECONDS_A_MOVE
from web.app.ricochet.robots import ROBOT_KEYS, RobotsScreen
from web.app.ricochet.views import fewest_stat
from web.app.save_formats import Section
from web.app.shell import Shell
from web.app.view import Form, Item, Panel

LONGEST_NAME = 20
WELCOME = "Everyone plans in their head and bids. The lowest bid must show the route."


class TableScreen(RobotsScreen):
    PATH = "ricochet/table"
    KEYS = MappingProxyType(ROBOT_KEYS | {"w": "where"})

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._table: Table | None = None
        self._computer: Strength | None = None  # if there is one, it has the last seat
        self._changed_at = self._round_began_at = shell.host.now()
        self._record = ""
        self.game = Game.begin(Table.deal(("",), 0, 0).attempt.puzzle)

    def enter(self, _argument: str) -> None:
        self.shell.say(WELCOME)
        self._take_up_saved_game()

    def do_start_table(self, form: Form) -> None:
        typed = form["names"].strip()
        names = (as_title(n, LONGEST_NAME) for n in typed.split("\n" if "\n" in typed else ","))
        players = tuple(filter(None, names)) or ("You",)
        computer = next((s for s in STRENGTHS if s.name == form["computer"]), None)
        players += (f"{computer.name} computer",) if computer else ()
        seed, now = self.shell.random.seed(), self.shell.host.now()
        robots = 5 if "silver" in form else 4
        table = Table.deal(players, seed, now, robots, turn_rule="turn_rule" in form)
        self._computer, self._round_began_at, self.shell.dialog = computer, now, ""
        self._update(table)

    def do_bid(self, form: Form) -> None:
        with located("Type the number of moves, then choose who bids"):
            moves = whole_number(form["moves"].strip(), "a number")
        if "player" not in form and len(self._humans) > 1:
            raise InputError("Now choose who bids.")
        self._bid(int(form.get("player", 0)), moves)

    def do_end_bidding(self) -> None:
        self._update(self._playing.end_bidding())

    def do_give_up(self) -> None:
        self._update(self._playing.give_up(), "No chip for that.")

    def do_next_round(self) -> None:
        self._round_began_at = self.shell.host.now()
        self._update(self._playing.next_round(self._round_began_at))

    def do_watch_best(self) -> None:
        if best := self._best:
            self.demonstrate(self.game.restart(), best.moves, play=True)

    def do_hint(self) -> None:
        raise InputError("There are no hints at the table.")

    def move(self, move: Move) -> None:
        if self._is_computers_turn:
            raise InputError("The computer is showing its route.")
        self._show(move)

    def questions(self) -> list[Question]:
        return [self._question] if self._table else []

    def tick(self, now: float) -> float | None:
        if self.shell.saves.get(Section.DRAFTS, self.PATH) != self._record:  # another tab's doing
            self._take_up_saved_game()
        if (table := self._table) is None:
            return None
        if table.at(now) is not table:
            self._update(table.at(now), "Time is up.")
        if (due := self._computer_due()) is not None and due <= now:
            self._let_computer_act()
        deadline = self._playing.deadline
        next_second = None if deadline is None else now + ((deadline - now) % 1 or 1)
        times = (super().tick(now), self._computer_due(), next_second)
        return min((time for time in times if time is not None), default=None)

    def cues(self) -> Picture:
        return super().cues() if self._table and self._table.phase is Phase.SHOWING else ()

    def panel(self) -> Panel:
        panel: Panel = {"table": True, "table_idle": True}
        if (table := self._table) is None:
            return panel | {"heading": "The table game"}
        is_showing = table.phase is Phase.SHOWING
        turn_rule = "on" if self.game.puzzle.turn_rule else "off"
        panel |= self.robots_panel() | {"has_move_list": bool(self.game.moves)}
        return (
            panel
            | self.demonstration_panel()
            | {
                f"table_{table.phase}": not self._is_computers_turn,
                "table_idle": table.phase is Phase.OVER,
                "title": f"Round {table.round} · turn rule {turn_rule}",
                "stats": self._stats(table),
                "won": table.phase is Phase.OVER or table.taker is not None,
                "seats": [_seat(table, player) for player in range(len(table.players))],
                "bidders": [
                    Item(f"{name} bids", str(seat)) for seat, name in enumerate(self._humans)
                ],
                "end_bidding": "End bidding now" if table.bids else "Pass this chip",
                "has_computer": self._computer is not None,
                "takes_commands": is_showing,
                "can_watch_best": table.phase is Phase.SCORED
                and bool(self._best)
                and not self.demonstration,
            }
        )

    @property
    def _playing(self) -> Table:
        if self._table is None:
            raise InputError("Start a new game first.")
        return self._table

    @property
    def _humans(self) -> tuple[str, ...]:
        return self._playing.players[: -1 if self._computer else None]

    @property
    def _question(self) -> Solve:
        return Solve(self.game.puzzle, self.game.puzzle.start)

    @property
    def _best(self) -> Outcome | None:
        outcome = self.shell.oracle.outcome(self._question)
        return outcome if outcome and outcome.verdict is Verdict.SOLVED else None

    @property
    def _is_computers_turn(self) -> bool:
        table = self._table
        is_showing = (
            table is not None and self._computer is not None and table.phase is Phase.SHOWING
        )
        return is_showing and self._playing.bids[0].player == len(self._playing.players) - 1

    def _take_up_saved_game(self) -> None:
        if saved := self.shell.saves.load(Section.DRAFTS, self.PATH, table_record.read):
            self._computer, self._round_began_at = saved.computer, self.shell.host.now()
            self._update(saved.table)

    def _computer_due(self) -> float | None:
        table, best = self._playing, self._best
        if self._computer is None or best is None:
            return None
        if self._is_computers_turn:
            return self._changed_at + SECONDS_A_MOVE
        if table.phase is not Phase.BIDDING or table.bid_of(len(table.players) - 1):
            return None
        random = SeededRandom(f"{table.seed} {table.round}")
        seconds = thinking_seconds(self._computer, best.at_least, random)
        return None if seconds is None else self._round_began_at + seconds

    def _let_computer_act(self) -> None:
        route, shown = self._best.moves if self._best else (), self.game.moves
        if not self._is_computers_turn:
            self._bid(len(self._playing.players) - 1, len(route))
        elif route[: len(shown)] == shown and len(shown) < len(route):
            self._show(route[len(shown)])
        else:
            self.do_give_up()

    def _bid(self, player: int, moves: int) -> None:
        table = self._playing.bid(player, moves, self.shell.host.now())
        self._update(
            table.end_bidding() if table.is_solo else table, f"{table.players[player]} bid {moves}."
        )

    def _show(self, move: Move) -> None:
        table = self._playing.show(move)
        shown = table.attempt
        news = text_game.last_move_report(shown) if shown.moves else "The bid is used up."
        self._update(table, f"{shown.result}." if shown.solved else news)
        self.selected = move.robot

    def _update(self, table: Table, news: str = "") -> None:
        if table.attempt.puzzle != self.game.puzzle:
            self.selected = table.attempt.puzzle.goal.robot or 0
        self._table, self.game, self.demonstration = table, table.attempt, None
        self._changed_at = self.shell.host.now()
        self._record = table_record.write(table_record.SavedTable(table, self._computer))
        self.shell.saves.put(Section.DRAFTS, self.PATH, self._record)
        self.shell.say(f"{news} {_state_of_play(table)}".strip())

    def _stats(self, table: Table) -> list[Item]:
        stats = [Item(str(len(table.pile)), detail="chips to come")]
        if table.deadline is not None:
            seconds = max(math.ceil(table.deadline - self.shell.host.now()), 0)
            stats.insert(0, Item(str(seconds), detail="seconds"))
        elif table.phase is Phase.SHOWING:
            stats.insert(
                0, Item(f"{len(self.game.moves)} of {table.bids[0].moves}", detail="moves")
            )
        elif table.phase is Phase.SCORED:
            stats.insert(0, fewest_stat(self.shell.oracle, self.game.puzzle))
        if (enough := CHIPS_TO_WIN.get(len(table.players))) is not None:
            stats.append(Item(str(enough), detail="to win"))
        return stats


def _seat(table: Table, player: int) -> Item:
    is_showing = table.phase is Phase.SHOWING and table.bids[0].player == player
    cells = (str(table.bid_of(player) or "–"), str(table.scores[player]))
    return Item(table.players[player], cells=cells, current=is_showing)


def _state_of_play(table: Table) -> str:
    if table.phase is Phase.BIDDING:
        if table.is_solo:
            return "Bid your number of moves before the time runs out."
        return "Anyone may still bid." if table.bids else "The first bid starts the timer."
    if table.phase is Phase.SHOWING:
        player, moves = table.bids[0]
        return (
            ""
            if table.attempt.moves
            else f"{table.players[player]} to show {counted(moves, 'move')}."
        )
    if table.phase is Phase.SCORED:
        return (
            f"The chip goes to {'nobody' if table.taker is None else table.players[table.taker]}."
        )
    leaders = listed([table.players[player] for player in table.leaders])
    outcome = "tied" if len(table.leaders) > 1 else "finished" if table.is_solo else "won"
    return f"Game over: {leaders} {outcome} with {counted(max(table.scores), 'chip')}."
