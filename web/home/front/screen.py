"""Home: the day's puzzle, what to continue, and what to try."""

from datetime import date, datetime, time, timedelta
from functools import cache
from typing import NamedTuple

from engine.addresses import Address, Flag
from engine.game import Game
from engine.picture import Scene
from engine.ricochet import drawing
from engine.ricochet.formats import link
from engine.ricochet.learning.course import Step
from engine.ricochet.puzzles.library import COURSE
from engine.ricochet.rush import scores
from engine.ricochet.table import record
from engine.ricochet.table.rounds import Phase
from engine.saves.formats import Section
from engine.wings import MAZE
from web.home.cards import card
from web.home.front import words
from web.home.game_rows import GameRows
from web.ricochet.records.course import Course
from web.ricochet.wing import Ricochet
from web.shell.context import Context
from web.shell.games.saved_game import star_row
from web.shell.modes import PLAY, listed_in, mode_at
from web.shell.saves import Entry
from web.shell.screen import Display, Item, Screen, Status

DAILY, LEARN, ENDLESS = "ricochet/daily", "ricochet/learn", "ricochet/endless"
RUSH, TABLE = "ricochet/rush", "ricochet/table"
GAMES_SEARCHED = 8  # A game that is further back than this is left to Saved games.


class Today(NamedTuple):
    day: str
    picture: Scene
    standing: str
    stars: list[Item]
    stars_in_words: str
    streak: str
    button: str
    is_won: bool


class HomeView(NamedTuple):
    today: Today
    to_continue: list[Item]
    to_try: list[Item]


class HomeScreen(Screen):
    def __init__(self, context: Context, address: Address) -> None:
        super().__init__(context, Address(address.route))
        self._wing = context.kept(Ricochet)
        self._table = Entry(context.saves, Section.DRAFTS, TABLE, record.FORMAT.codec)
        self._daily, self._step_picture = cache(self._look_up_daily), cache(self._draw_step)

    def tick(self, now: float) -> float:
        """There is a new puzzle at midnight."""
        clock = self.context.host.local_time()
        midnight = datetime.combine(clock.date() + timedelta(days=1), time())
        return now + (midnight - clock).total_seconds()

    def show(self) -> Display:
        to_continue = [*self._table_game(), *self._unfinished(), self._learning()]
        view = HomeView(self._today(), to_continue, self._to_try())
        return Display(view, Status(""), words.HEADING)

    def _today(self) -> Today:
        dailies, day = self._wing.dailies, self.context.host.today()
        key, picture = self._daily(day)
        result = dailies.result(day)
        stars, is_begun = dailies.stars(day, result), self.context.saves.get(Section.GAMES, key)
        return Today(
            words.day_name(day),
            picture,
            words.standing(result),
            star_row(stars),
            words.stars(stars),
            words.streak(dailies.streak()),
            words.daily_button(is_won=result is not None, is_begun=bool(is_begun)),
            is_won=result is not None,
        )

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
        todays = Address(DAILY, str(self.context.host.today()))
        for entry, row in filter(None, map(rows.get, rows.keys()[:GAMES_SEARCHED])):
            has_card = entry.address == todays or entry.address.route == LEARN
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

    def _look_up_daily(self, day: date) -> tuple[str, Scene]:
        """Returns the key of its saved game, and its picture."""
        puzzle = self._wing.library.daily(day).puzzle
        return link.identity(puzzle).key, drawing.thumbnail(Game.begin(puzzle))

    def _draw_step(self, name: str) -> Scene:
        return drawing.thumbnail(Game.begin(self._wing.library.at("learn", name).puzzle))


open_screen = HomeScreen
