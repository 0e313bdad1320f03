// Shows the warm-up in the screen's own HTML, and turns keys, presses and touches into its actions.
// `onAction` hears the name of each once it has been carried out.
function openWarmUpScreen(tables, game, onAction) {
  const TAP_PIXELS = 10;
  const DIRECTIONS = ["up", "right", "down", "left"];
  const KEYS = new Map([
    ...DIRECTIONS.flatMap((word) => [`arrow${word}`, word[0]].map((key) => [key, ["press_direction", word]])),
    ...tables.words.noSuchRobot.map((_, robot) => [String(robot + 1), ["select", robot]]),
    ...Object.entries({ z: ["undo"], s: ["restart"], w: ["say_where"], enter: ["next"] }),
  ]);
  // These do what their namesakes in web/browser/bindings.py do.
  const SETTERS = {
    text: (element, value) => (element.textContent = value),
    show: (element, value) => (element.hidden = !value),
    flag: (element, value) => element.toggleAttribute("data-on", value),
    unseen: (element, value) => element.classList.toggle("unseen", value),
    label: (element, value) => element.setAttribute("aria-label", value),
    enable: (element, value) => (value ? element.removeAttribute("aria-disabled") : element.setAttribute("aria-disabled", true)),
  };

  const canvas = document.getElementById("board"), controls = document.getElementById("controls");
  const board = openWarmUpBoard(tables);
  const presses = new Map(); // Each pointer that is down has the event that began its press.
  const shownFields = new Map();
  let listening;

  function resultOf(moves) {
    const rules = new Intl.PluralRules(document.documentElement.lang), samples = Object.entries(tables.words.solved);
    const [count, result] = samples.find(([each]) => rules.select(each) === rules.select(moves)) ?? samples.at(-1);
    return result.replace(count, moves);
  }

  function fieldsOf({ number, stage, moves, slides, coaching, isWon }, notice) {
    const isComplaint = Boolean(notice?.isComplaint), wins = isWon ? number : number - 1;
    return {
      "status.headline": isWon && !notice ? resultOf(moves.length) : "",
      "status.text": notice?.text ?? [slides.at(-1)?.report ?? stage.introduction, coaching].join(tables.words.gap),
      "status.seen": coaching,
      "status.is_reworded": !isComplaint,
      "status.is_complaint": isComplaint,
      "screen.keys": tables.words.keys,
      heading: stage.heading,
      place: stage.place,
      is_won: isWon,
      is_last: number === tables.stages.length,
      can_undo: moves.length > 0,
      has_two_robots: stage.start.length > 1,
      ...Object.fromEntries(tables.stages.map((_, index) => [`has_won.${index + 1}`, index < wins])),
    };
  }

  function show(notice) {
    const now = game.now(), focused = document.activeElement;
    for (const [field, value] of Object.entries(fieldsOf(now, notice))) {
      if (shownFields.get(field) === value) continue;
      shownFields.set(field, value);
      for (const [kind, set] of Object.entries(SETTERS)) {
        document.querySelectorAll(`[data-${kind}="${field}"]`).forEach((element) => set(element, value));
        document.querySelectorAll(`[data-${kind}="!${field}"]`).forEach((element) => set(element, !value));
      }
    }
    board.show(now);
    if (focused.closest("[hidden]")) canvas.focus({ preventScroll: true });
  }

  function act(name, ...values) {
    if (name === "next" && !game.now().isWon) return;
    const notice = game.actions[name](...values);
    onAction(name);
    if (listening) show(notice);
  }

  // An input method that is left on hides the letter, as web/browser/keystrokes.py explains.
  function latinKey({ key, code }) {
    const isHidden = /^(Process|[\u3041-\u30fa])$/.test(key);
    if (isHidden) return code.replace(/^(Key|Digit|Numpad)/, "").toLowerCase();
    return key.replace(/[\uff01-\uff5e]/, (wide) => wide.normalize("NFKC")).toLowerCase();
  }

  function onKey(event) {
    if (event.isComposing || event.getModifierState("AltGraph")) return;
    const key = latinKey(event), action = KEYS.get(key);
    if (!action || event.altKey || event.shiftKey || ((event.ctrlKey || event.metaKey) && key !== "z")) return;
    if (key === "enter" && event.repeat) return event.preventDefault();
    if (key === "enter" && event.target.closest("button, a")) return;
    event.preventDefault();
    act(...action);
  }

  function onClick(event) {
    const button = event.target.closest("#warm-up button:not([aria-disabled])");
    const isSecondPress = event.detail > 1 && !button?.hasAttribute("data-repeats");
    if (button && !isSecondPress) act(button.dataset.action, button.value);
  }

  function onRelease(event) {
    const press = presses.get(event.pointerId);
    presses.delete(event.pointerId);
    if (press?.target !== canvas || press.button !== 0 || event.type === "pointercancel") return;
    const across = event.clientX - press.clientX, down = event.clientY - press.clientY;
    if (Math.hypot(across, down) < TAP_PIXELS) return act("tap", board.locate(press));
    const sideways = across > 0 ? "R" : "L", upright = down > 0 ? "D" : "U";
    act("drag", Math.abs(across) > Math.abs(down) ? sideways : upright, board.locate(press));
  }

  function open() {
    if (listening) return;
    listening = new AbortController();
    const onPress = (event) => presses.set(event.pointerId, event);
    const listeners = { keydown: onKey, click: onClick, pointerdown: onPress, pointerup: onRelease, pointercancel: onRelease };
    for (const [type, listener] of Object.entries(listeners)) {
      document.addEventListener(type, listener, { signal: listening.signal });
    }
    const template = document.querySelector("[data-view=WarmUpView]");
    controls.replaceChildren(document.importNode(template.content.firstElementChild, true));
    shownFields.clear();
    show();
    document.body.toggleAttribute("data-playable", true);
  }

  function close() {
    if (controls.contains(document.activeElement)) canvas.focus({ preventScroll: true });
    listening?.abort();
    listening = undefined;
    presses.clear();
    controls.replaceChildren();
    document.body.toggleAttribute("data-playable", false);
  }

  return { open, close, show, isOpen: () => Boolean(listening), isBusy: () => presses.size > 0 || board.isMoving() };
}
