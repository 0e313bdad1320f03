"""Playing one Ricochet puzzle with the solver's help: the fewest moves, hints and the review."""

from types import MappingProxyType

from engine.picture import Picture
from engine.ricochet import drawing, hints, text_game
from engine.ricochet.formats import link
from engine.ricochet.hints import Hint
from engine.ricochet.rules import Move, RicochetGame, parse_move
from engine.ricochet.solver import Verdict
from engine.text import counted
from web.app.oracle import Question, Review, Solve
from web.app.playing import GameScreen
from web.app.ricochet.robots import ROBOT_KEYS, RobotsScreen
from web.app.ricochet.views import fewest_stat
from web.app.view import Item, Panel

INTRODUCTION = "Robots slide until something stops them."
NO_SOLVER = "There is no answer yet, because the solver failed. Your game is unharmed."


class PuzzleScreen(RobotsScreen, GameScreen[RicochetGame]):
    KEYS = MappingProxyType(GameScreen.KEYS | ROBOT_KEYS)

    _known_fewest: int | None = None
    _hint = Hint.NONE
    _hint_is_due = False
    _wants_best_route = False
    _is_thinking = False
    _win_reported = ""

    def begin(
        self, game: RicochetGame, fewest: int | None = None, greeting: str = INTRODUCTION
    ) -> None:
        self.selected, self._known_fewest = game.puzzle.goal.robot or 0, fewest
        self.resume(game, link.identity(game.puzzle), greeting)

    def spelled(self, moves: tuple[Move, ...]) -> str:
        return " ".join(map(str, moves))

    def replayed(self, start: RicochetGame, moves: str) -> RicochetGame:
        return start.play(*map(parse_move, moves.split()))

    def move(self, move: Move) -> None:
        self.refuse_if_solved()
        game = self.game.play(move)
        self.selected = move.robot
        self.advance(game, text_game.last_move_report(game))

    def change(self, game: RicochetGame, report: str) -> None:
        self._hint, self._hint_is_due, self._wants_best_route = Hint.NONE, False, False
        self.demonstration = None
        super().change(game, report)
        self._win_reported = self.shell.status

    @property
    def fewest(self) -> int | None:
        if self._known_fewest is None:
            outcome = self.shell.oracle.outcome(self._from_start)
            if outcome and outcome.verdict is Verdict.SOLVED:
                self._known_fewest = outcome.at_least
        return self._known_fewest

    def verdict(self) -> str:
        if self.fewest is None:
            return ""
        if not (review := self._review):
            return "Nobody could do better."
        slip = self.shell.oracle.slip(review)
        where = f"; you left a shortest route at move {slip}" if slip else ""
        return f"The best is {self.fewest}{where}."

    def do_hint(self) -> None:
        self.refuse_if_solved()
        self.shell.oracle.try_again()
        if not self._hint_is_due:
            self._hint, self._hint_is_due = self._hint.following, True

    def record_hint(self) -> None:
        """A hint has been given, and not only asked for."""

    def do_watch_best(self) -> None:
        self.shell.oracle.try_again()
        self._wants_best_route = True

    def questions(self) -> list[Question]:
        questions: list[Question] = [self._from_here] if self._hint else []
        needs_fewest = self.fewest is None and (self.game.solved or self.shell.is_on("show_fewest"))
        if needs_fewest or self._wants_best_route:
            questions.append(self._from_start)
        return [*questions, review] if (review := self._review) else questions

    def tick(self, now: float) -> float | None:
        if self._hint_is_due:
            self._give_hint()
        if self._wants_best_route:
            self._show_best_route()
        if self.game.solved and not self.demonstration and self._win_reported != self.win_report():
            self._win_reported = self.win_report()
            self.shell.say(self._win_reported)
        return super().tick(now)

    def panel(self) -> Panel:
        game = self.game
        stats = [Item(str(len(game.moves)), detail="moves"), self.best_stat()]
        if self.shell.is_on("show_fewest") or game.solved:
            stats.insert(1, fewest_stat(self.shell.oracle, game.puzzle, self.fewest))
        rule = "Turn rule on" if game.puzzle.turn_rule else ""
        panel = super().panel() | self.robots_panel() | self.demonstration_panel()
        return panel | {
            "title": " · ".join(filter(None, (game.puzzle.title, rule))),
            "stats": stats,
            "can_watch_best": game.solved and not self.demonstration,
            "keys": f"{panel['keys']} · Z undo · H hint",
        }

    def cues(self) -> Picture:
        outcome = self.shell.oracle.outcome(self._from_here)
        if self._hint >= Hint.NEXT_MOVE and outcome and outcome.moves:
            return drawing.arrow(self.game.puzzle, self.game.position, outcome.moves[0])
        return super().cues()

    @property
    def _from_start(self) -> Solve:
        return Solve(self.game.puzzle, self.game.puzzle.start)

    @property
    def _from_here(self) -> Solve:
        return Solve(self.game.puzzle, self.game.position)

    @property
    def _review(self) -> Review | None:
        game, fewest = self.game, self.fewest
        is_due = game.solved and fewest is not None and len(game.moves) > fewest
        return Review(game.puzzle, game.moves, fewest or 0) if is_due else None

    def _give_hint(self) -> None:
        if (outcome := self.shell.oracle.outcome(self._from_here)) is None:
            self._report_progress(self._from_here)
            return
        self._hint_is_due = False
        self.record_hint()
        self.shell.say(hints.hint_text(outcome, self._hint))
        if outcome.moves and self._hint is Hint.NEXT_MOVE:
            self.selected = outcome.moves[0].robot
        if outcome.moves and self._hint is Hint.ROUTE:
            self.demonstrate(self.game, outcome.moves, play=False)

    def _show_best_route(self) -> None:
        if (outcome := self.shell.oracle.outcome(self._from_start)) is None:
            self._report_progress(self._from_start)
            return
        self._wants_best_route = False
        self.shell.say(hints.hint_text(outcome, Hint.ROUTE))
        if outcome.moves:
            self.demonstrate(self.game.restart(), outcome.moves, play=True)

    def _report_progress(self, question: Solve) -> None:
        was_thinking, self._is_thinking = self._is_thinking, not self.shell.oracle.failure(question)
        if self._is_thinking:
            bound = self.shell.oracle.at_least(question)
            self.shell.say(
                f"Thinking: at least {counted(bound, 'move')}." if bound else "Thinking."
            )
        elif was_thinking:  # once, and then the line is free again
            self.shell.say(NO_SOLVER, is_complaint=True)
