"""A comparison's grid and summary. A long grid is slow to make, so unchanged parts are kept."""

from engine.lab.grading import plot, score_grid
from engine.lab.grading.comparison import Comparison
from engine.lab.grading.head_to_head import Change, HeadToHead, Outcome, head_to_head
from engine.lab.grading.score_grid import MazeRow, Placing, SortOrder
from engine.lab.runs.courses import Course
from engine.maze.drawing import thumbnail
from engine.maze.library import maze_from
from engine.messages import phrases
from engine.picture import NO_SCENE, Scene
from web.lab.compare import words
from web.lab.compare.pair import pair_view
from web.lab.compare.view import MazeScoresView, ResultsView, VerdictView
from web.lab.words import score
from web.shell.screen import Item

FIRST_ROWS = 20  # These are shown at once. Each later one comes with its first result.
MOST_CELLS = 2400  # That is room for four mice on a collection of 600 mazes.
MOST_PICTURES = 40  # A contest maze is slow to make from its seed, so a larger set has none.
LARGEST_PICTURE = 64 * 64  # squares


class Table:
    def __init__(self) -> None:
        self.order = SortOrder()
        self._pictures: dict[Course, Scene | None] = {}
        self._cells: dict[tuple[object, ...], tuple[object, list[Item]]] = {}
        self._shown_for: object = None
        self._shown: tuple[ResultsView | None, Scene] = None, NO_SCENE

    def do_sort(self, column: int) -> None:
        self.order = self.order.by(column)

    def draw_a_maze(self, comparison: Comparison | None) -> bool:
        """Draws only one, so that the page stays quick. Returns False if none was left."""
        if comparison is None or len(comparison.courses) > MOST_PICTURES:
            return False
        for course in comparison.courses:
            if course not in self._pictures:
                maze = maze_from(course.maze)
                is_legible = maze.grid.width * maze.grid.height <= LARGEST_PICTURE
                self._pictures[course] = thumbnail(maze) if is_legible else None
                return True
        return False

    def show(
        self, comparison: Comparison | None, pair: tuple[int, int] | None
    ) -> tuple[ResultsView | None, Scene]:
        """`pair` has the places of the old mouse and the new."""
        if comparison is None:
            return None, NO_SCENE
        if (wanted := (comparison, pair, self.order, len(self._pictures))) != self._shown_for:
            self._shown_for = wanted
            versus = head_to_head(comparison, *pair) if pair else None
            self._shown = self._view(comparison, versus), plot.Plot(comparison).scene()
        return self._shown

    def _view(self, comparison: Comparison, pair: HeadToHead | None) -> ResultsView:
        rows, placings = (
            score_grid.maze_rows(comparison, self.order),
            score_grid.placings(comparison),
        )
        begun = [row for row in rows if row.results or row.number < FIRST_ROWS]
        room = max(MOST_CELLS // max(len(comparison.programs), 1), FIRST_ROWS)
        verdict = None
        if comparison.is_finished:
            verdict = VerdictView(*words.verdict(comparison, placings))
        return ResultsView(
            terms=words.subtitle(comparison),
            verdict=verdict,
            progress=words.progress(comparison),
            mean_heading=words.means(comparison),
            summary=[_summary(comparison, each, placings[0]) for each in placings],
            is_timed=comparison.is_timed,
            pair=pair_view(comparison, pair) if pair else None,
            columns=self._columns(comparison),
            rows=self._rows(comparison, begun[:room], pair),
            more_rows=words.more_rows(len(begun) - room),
        )

    def _columns(self, comparison: Comparison) -> list[Item]:
        columns = [Item(words.MAZE), Item(words.ideal_heading(comparison.rules))]
        columns += (Item(p.name, picture=plot.legend(n)) for n, p in enumerate(comparison.programs))
        columns = [item._replace(value=number) for number, item in enumerate(columns)]
        column, is_descending = self.order
        if column is not None and column < len(columns):  # An earlier comparison may have had more.
            item = columns[column]
            item = item._replace(label=words.sorted_by(item.text, is_descending=is_descending))
            if is_descending:
                columns[column] = item._replace(icon="arrow-down")
            else:
                columns[column] = item._replace(icon="arrow-up")
        return columns

    def _rows(
        self, comparison: Comparison, rows: list[MazeRow], pair: HeadToHead | None
    ) -> list[MazeScoresView]:
        names = tuple(program.name for program in comparison.programs)
        terms = names, len(comparison.courses), comparison.is_timed, hash(comparison.blanks)
        changes = {each.course: {pair.new: each} for each in pair.changes} if pair else {}
        has_pictures = len(comparison.courses) <= MOST_PICTURES
        before, self._cells, views = self._cells, {}, []
        for row in rows:
            known, cells = before.get((row.number, terms), (None, []))
            changed = changes.get(row.number, {})
            if known != (row, changed):
                cells = [_cell(comparison, row, n, changed.get(n)) for n in range(len(names))]
            self._cells[row.number, terms] = (row, changed), cells
            picture = self._pictures.get(comparison.courses[row.number]) if has_pictures else None
            views.append(
                MazeScoresView(row.name, picture, score(row.ideal, comparison.rules), cells)
            )
        return views


def _cell(comparison: Comparison, row: MazeRow, program: int, change: Change | None) -> Item:
    """An icon says whatever the tint does. Only the new mouse of the pair has a `change`."""
    number, name = comparison.number(program, row.number), comparison.programs[program].name
    if number in comparison.blanks:
        return Item("", number, words.NO_RUN, label=words.not_recorded(name, row.name))
    if program not in row.results:
        return Item("", number, label=words.not_run(name, row.name))
    result, is_best = row.results[program], program in row.winners
    figure, ending = score(result.score, comparison.rules), words.ending(result)
    if change and change.outcome in (Outcome.BETTER, Outcome.WORSE):
        ending = phrases((words.difference(change.by, comparison.rules), ending))
    label = words.watch(name, row.name, figure, ending, is_best=is_best)
    cell = Item(figure, number, ending, label=label)
    if not result.reached:
        return cell._replace(tone="red", icon="x")
    return cell._replace(tone="green", icon="crown") if is_best else cell._replace(tone="silver")


def _summary(comparison: Comparison, placing: Placing, best: Placing) -> Item:
    """The better the mean, the longer the bar."""
    mean, least = placing.summary.mean_score, best.summary.mean_score
    return Item(
        comparison.programs[placing.program].name,
        tone=plot.colour(placing.program),
        cells=(words.mean(placing.summary, comparison.rules), words.reached(placing.summary)),
        share=max(least, 0) / mean if mean > 0 else 1,  # An APEC score can be below 0.
        picture=plot.legend(placing.program),
    )
