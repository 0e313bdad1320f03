// The warm-up's game, before Python has started. It holds no rule: every position, picture and
// sentence is looked up in the tables of nobrakes/site/warm_up.py. The saves are its only state, in
// the form that engine/ricochet/warm_up/progress.py reads, and that is how Python takes over.
function openWarmUpGame(tables, records) {
  const VERSION = "1:"; // A record's text begins with its section's version.
  const RELEASED = /^nobrakes\/(?!journal\/)/; // Releases 1.x kept their saves in localStorage.
  const LETTERS = [..."URDL"]; // A position's digits are in this order, for one robot after another.

  const { stages, words, centres } = tables;
  const load = (name) => records.get(name)?.slice(VERSION.length) ?? "";
  const store = (name, text) => records.write([[name, VERSION + text]]);
  const save = (number, selected, moves) => store(tables.record, [number, selected + 1, ...moves].join(" "));

  // Returns nothing for a move that the position does not have.
  function outcomeOf(stage, squares, move) {
    const robot = move[0] - 1;
    const digit = stage.positions[squares.join(" ")][LETTERS.length * robot + LETTERS.indexOf(move[1])];
    return tables.slides[`${move} ${squares[robot]}`]?.[digit];
  }

  // Returns nothing if the tables have no such game.
  function replayed(number, selected, moves) {
    const stage = stages[number - 1];
    if (stage?.start[selected] === undefined) return;
    const squares = [...stage.start], slides = [];
    for (const move of moves) {
      const slide = outcomeOf(stage, squares, move);
      if (!slide?.report) return;
      slides.push(slide);
      squares[move[0] - 1] = slide.stop;
    }
    const name = squares.join(" "), isWon = !stage.positions[name], coaching = stage.coaching[name] ?? words.astray;
    const landings = LETTERS.flatMap((letter) => outcomeOf(stage, squares, `${selected + 1}${letter}`)?.landing ?? []);
    return { number, stage, selected, moves, slides, squares, landings, coaching, isWon };
  }

  function now() {
    const [number, robot, ...moves] = load(tables.record).split(" ");
    return replayed(Number(number), robot - 1, moves) ?? replayed(1, 0, []);
  }

  function hasReleasedSaves() {
    try {
      return Object.keys(localStorage).some((key) => RELEASED.test(key));
    } catch {
      return false; // Storage is blocked.
    }
  }

  const refusal = (text) => ({ text, isComplaint: true });
  const gapTo = (square, { x, y }) => Math.hypot(centres[square][0] - x, centres[square][1] - y);

  function robotNear(point) {
    const gaps = now().squares.map((square) => gapTo(square, point)), least = Math.min(...gaps);
    return least <= tables.fingerReach ? gaps.indexOf(least) : undefined;
  }

  function slide(letter, robot = now().selected) {
    const { isWon, number, stage, squares, moves } = now(), move = `${robot + 1}${letter}`;
    if (isWon) return;
    const outcome = outcomeOf(stage, squares, move);
    if (outcome.refusal) return refusal(outcome.refusal);
    save(number, robot, [...moves, move]);
    if (now().isWon) store(stage.bestRecord, Math.min(moves.length + 1, Number(load(stage.bestRecord)) || Infinity));
  }

  // These are named as the screen's actions are. Each may return a notice for the status.
  const actions = {
    say_where() {
      const { isWon, squares, selected } = now();
      if (!isWon) return { text: words.where[selected][squares[selected]] };
    },
    select(value) {
      const { isWon, number, squares, moves } = now(), robot = Number(value);
      if (isWon) return;
      if (robot >= squares.length) return refusal(words.noSuchRobot[robot]);
      save(number, robot, moves);
      return actions.say_where();
    },
    press_direction: (word) => slide(word[0].toUpperCase()),
    drag: (letter, start) => slide(letter, robotNear(start)),
    tap(point) {
      const { isWon, squares, selected } = now();
      const square = centres.findIndex(([x, y]) => Math.max(Math.abs(x - point.x), Math.abs(y - point.y)) <= 0.5);
      if (isWon || square < 0) return;
      if (squares.includes(square)) return actions.select(squares.indexOf(square));
      const letter = tables.headings[squares[selected]][square], near = robotNear(point);
      if (LETTERS.includes(letter)) return slide(letter);
      return near === undefined ? refusal(words.notInLine[selected]) : actions.select(near);
    },
    undo() {
      const { number, selected, moves } = now();
      save(number, selected, moves.slice(0, -1));
    },
    restart: () => save(now().number, 0, []),
    next: () => (now().number < stages.length ? save(now().number + 1, 0, []) : actions.skip()),
    skip: () => store(tables.record, tables.over),
  };

  const isOver = () => load(tables.record) === tables.over;
  const ownRecords = [tables.record, ...stages.map((stage) => stage.bestRecord)];
  // A best with no warm-up beside it was won in Learn.
  const isOwn = ([name]) => load(tables.record) && ownRecords.includes(name);
  const isNewcomer = () => !isOver() && !hasReleasedSaves() && records.all("").every(isOwn);

  return { now, actions, isOver, isNewcomer };
}
