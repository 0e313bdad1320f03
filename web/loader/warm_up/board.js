// The warm-up's board as SVG, which lies over the canvas until Python can draw there.
function openWarmUpBoard(tables) {
  const SLIDE_MS = 90, SQUARE_MS = 45, KNOCK_SQUARES = 0.07;
  const SPARKS = 18, SPARK_MS = 800, SPARK_COLOURS = ["red", "yellow", "green", "blue"];

  const root = document.getElementById("early-board");
  const [backdrop, trail, cues, robots, sparks] = root.children;
  const isStill = () => matchMedia("(prefers-reduced-motion: reduce)").matches;
  const placed = ([x, y]) => `translate(${x}px, ${y}px)`;
  let shown;

  function made(tag, attributes = {}, text = "") {
    const element = document.createElementNS(root.namespaceURI, tag);
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
    element.textContent = text;
    return element;
  }

  const draw = (group, picture) => group.replaceChildren(...picture.map((part) => made(...part)));

  // The robot gathers speed, and knocks against what stops it. Returns the milliseconds until then.
  function slide(robot, from, to) {
    const squares = Math.hypot(to[0] - from[0], to[1] - from[1]);
    if (!squares) return 0;
    const past = to.map((end, axis) => end + ((end - from[axis]) / squares) * KNOCK_SQUARES);
    const duration = SLIDE_MS + squares * SQUARE_MS;
    const frames = [
      { transform: placed(from), easing: "ease-in" },
      { transform: placed(past), offset: 0.75 },
      { transform: placed(to) },
    ];
    robot.animate(frames, duration);
    return 0.75 * duration;
  }

  function celebrate([x, y], delay) {
    for (let n = 0; n < SPARKS; n++) {
      const fill = `var(--${SPARK_COLOURS[n % SPARK_COLOURS.length]})`;
      const spark = sparks.appendChild(made("circle", { r: 0.09, opacity: 0, fill }));
      const angle = (2 * Math.PI * n) / SPARKS, reach = n % 2 ? 1.1 : 1.7;
      const frames = {
        transform: [placed([x, y]), placed([x + reach * Math.cos(angle), y + reach * Math.sin(angle)])],
        opacity: [1, 1, 0],
      };
      spark.animate(frames, { delay, duration: SPARK_MS, easing: "ease-out" }).onfinish = () => spark.remove();
    }
  }

  function show(game) {
    const { stage, squares, selected } = game;
    const before = shown?.stage === stage ? shown : undefined;
    shown = game;
    if (!before) {
      root.setAttribute("viewBox", tables.viewBox);
      draw(backdrop, stage.backdrop);
      robots.replaceChildren(...squares.map(() => made("g")));
      sparks.replaceChildren();
    }
    draw(trail, game.slides.slice(-tables.trailMoves).flatMap((each) => each.trail));
    draw(cues, game.landings);
    for (const [n, robot] of [...robots.children].entries()) {
      const at = tables.centres[squares[n]];
      draw(robot, tables.robots[n][Number(n === selected)]);
      robot.style.transform = placed(at);
      const delay = before && !isStill() && slide(robot, tables.centres[before.squares[n]], at);
      if (!delay) continue;
      for (const late of [cues, trail.lastChild]) late?.animate({ visibility: ["hidden", "hidden"] }, delay);
      if (game.isWon) celebrate(at, delay);
    }
  }

  return {
    show,
    // Returns where a pointer event is, in squares.
    locate: (event) => new DOMPoint(event.clientX, event.clientY).matrixTransform(root.getScreenCTM().inverse()),
    isMoving: () => root.getAnimations({ subtree: true }).length > 0,
  };
}
