"""Home: the day's puzzles, what to continue, and what to try."""

from functools import cache
from typing import NamedTuple

from engine.addresses import Address, Flag
from engine.game import Game
from engine.picture import Scene
from engine.ricochet import drawing
from engine.ricochet.daily.levels import DayPuzzle, puzzles_of
from engine.ricochet.learning.course import Step
from engine.ricochet.puzzles.library import COURSE
from engine.ricochet.rush import scores
from engine.ricochet.table import record
from engine.ricochet.table.rounds import Phase
from engine.saves.formats import Section
from engine.wings import MAZE
from web.home.cards import card
from web.home.front import words
from web.home.front.today import Today, TodayView
from web.home.game_rows import GameRows
from web.home.pictures import Pictures
from web.ricochet.players.party_list import PartyList
from web.ricochet.records.course import Course
from web.ricochet.records.dailies import address_for
from web.ricochet.wing import Ricochet
from web.shell.actions import Dialog
from web.shell.context import Context
from web.shell.modes import PLAY, listed_in, mode_at
from web.shell.saves import Entry
from web.shell.screen import Display, Item, Screen, Status

DAILY, LEARN, ENDLESS = "ricochet/daily", "ricochet/learn", "ricochet/endless"
RUSH, PARTY, TABLE = "ricochet/rush", "ricochet/party", "ricochet/table"
GAMES_SEARCHED = 8  # A game that is further back than this is left to Saved games.
PARTIES_SEARCHED = 3
SECONDS_BETWEEN_LOOKS = 5


class HomeView(NamedTuple):
    today: TodayView
    to_continue: list[Item]
    to_try: list[Item]


class HomeScreen(Screen):
    def __init__(self, context: Context, address: Address) -> None:
        super().__init__(context, Address(address.route))
        self._wing = context.kept(Ricochet)
        self._table = Entry(context.saves, Section.DRAFTS, TABLE, record.FORMAT.codec)
        self._today, self._step_picture = Today(self._wing), cache(self._draw_step)

    def do_show_calendar(self) -> Dialog:
        from web.ricochet.daily.calendar import CalendarDialog  # Start-up does without it.

        return CalendarDialog(self._wing, DayPuzzle(self.context.host.today()))

    def tick(self, now: float) -> float:
        """A party's card changes when the party starts and ends."""
        due = self._today.next_change(now)
        return min(due, now + SECONDS_BETWEEN_LOOKS) if self._party() else due

    def show(self) -> Display:
        to_continue = [*self._party(), *self._table_game(), *self._unfinished(), self._learning()]
        view = HomeView(self._today.view(), to_continue, self._to_try())
        return Display(view, Status(""), words.HEADING)

    def _party(self) -> list[Item]:
        """Returns the latest party that awaits the player, if one does."""
        mode = mode_at(Address(PARTY))
        for row in self.context.kept(PartyList).rows(PARTIES_SEARCHED):
            if row.current:
                picture = self.context.kept(Pictures).of_mode(mode)
                return [Item(mode.title, row.value, row.detail, picture=picture)]
        return []

    def _table_game(self) -> list[Item]:
        game = self._table.value
        if game is None or game.table.phase is Phase.OVER:
            return []
        table, title = game.table, mode_at(Address(TABLE)).title
        detail, picture = words.at_the_table(table), drawing.thumbnail(table.attempt)
        return [Item(words.to_continue(title), Address(TABLE), detail, picture=picture)]

    def _unfinished(self) -> list[Item]:
        """Returns the latest game that is under way, if it has no card of its own here."""
        rows = self.context.kept(GameRows)
        todays = [address_for(which) for which in puzzles_of(self.context.host.today())]
        for entry, row in filter(None, map(rows.get, rows.keys()[:GAMES_SEARCHED])):
            has_card = entry.address in todays or entry.address.route in (LEARN, PARTY)
            if entry.game.moves and not entry.game.solved and not has_card:
                text = words.to_continue(mode_at(entry.address).title)
                return [Item(text, entry.address, row.text, picture=row.picture)]
        return []

    def _learning(self) -> Item:
        library, course = self._wing.library, self.context.kept(Course)
        name = course.next_step()
        row = Item(words.LADDER, Address(LEARN), picture=self._step_picture(name))
        if name not in library.lines(COURSE):
            return row
        step = Step.read(name)
        chapter = library.chapter(step.idea)
        won = [each for each in chapter if course.stars(str(each))]
        return row._replace(
            text=words.chapter(step),
            detail=words.place_in_course(step, len(chapter)),
            share=len(won) / len(chapter),
        )

    def _to_try(self) -> list[Item]:
        """Classic and Maze open just what they picture. `_unfinished` leads back to any other."""
        progress, cards = self._wing.attempts.progress, []
        for mode in listed_in(PLAY):
            if mode.route in (DAILY, LEARN):
                continue
            flags = frozenset([Flag.CLEAR] if mode.route == MAZE else [])
            cards.append(card(self.context, mode, Address(mode.route, flags=flags)))
            if mode.route == ENDLESS and progress.changes:
                cards[-1] = cards[-1]._replace(detail=words.rating(progress.rating))
            if mode.route == RUSH and (
                best := self.context.saves.load(Section.RUSHES, scores.BEST, int)
            ):
                cards[-1] = cards[-1]._replace(detail=words.best(best))
        return cards

    def _draw_step(self, name: str) -> Scene:
        return drawing.thumbnail(Game.begin(self._wing.library.at("learn", name).puzzle))


open_screen = HomeScreen
