// The text that is cut off, spills out of its box, lies over other text, or breaks within a word.
(ownWords) => {
  const NOT_LAID_OUT = ".unseen, .task h2[data-on], pre, textarea, select, svg, .cm-editor";
  const CONTROLS = "button, a, label, summary, th, dt, h1, h2, h3, .headline, .label, [role=tab], [role=columnheader]";
  const BOXES = `${CONTROLS}, td, .card, .hero, .banner, .tiles li, .task, .play, dialog`;
  const ARROW_OF_A_SELECT = 16;
  const root = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const isShown = (e) => e.checkVisibility({ visibilityProperty: true, opacityProperty: true });
  const outwards = (e) => (e === root || !e.parentElement ? [e] : [e, ...outwards(e.parentElement)]);
  const quoted = (text) => `"${text.replace(/\s+/g, " ").trim().slice(0, 50)}"`;
  const nameOf = (e) => [e.localName, ...e.classList].join(".");
  // Units are too short to count.
  const hasOwnWord = (text) => (text.match(/[\p{L}\d]{3,}/gu) ?? []).some((word) => ownWords.some((own) => own.length > 2 && word.includes(own)));

  const rectsOf = (node, start = 0, end = node.length) => {
    const range = new Range();
    range.setStart(node, start);
    range.setEnd(node, end);
    return [...range.getClientRects()].filter((rect) => rect.width > 1);
  };
  // A line's rectangle is much taller than its letters.
  const inked = (node) => {
    const half = 0.35 * parseFloat(getComputedStyle(node.parentElement).fontSize);
    const letters = rectsOf(node, node.data.search(/\S/), node.data.trimEnd().length);
    return letters.map(({ left, right, y, height }) => ({ left, right, top: y + height / 2 - half, bottom: y + height / 2 + half }));
  };
  const common = (a, b) => ({ left: Math.max(a.left, b.left), right: Math.min(a.right, b.right), top: Math.max(a.top, b.top), bottom: Math.min(a.bottom, b.bottom) });
  const hasArea = (rect) => rect.right - rect.left > 1 && rect.bottom - rect.top > 1;
  const leaves = (box) => (line) => Math.max(box.left - line.left, line.right - box.right, box.top - line.top, line.bottom - box.bottom) > 1;

  const mayEndInEllipsis = (node, clipper) => {
    const style = getComputedStyle(clipper);
    if (style.textOverflow !== "ellipsis" && style.webkitLineClamp === "none") return false;
    const isCode = style.fontFamily.includes("monospace");
    return isCode || node.parentElement.closest(".subtitle, [translate=no]") || hasOwnWord(clipper.textContent);
  };

  const faults = [];
  // Returns the parts of the text's lines that can be seen.
  const checkBoxes = (node) => {
    let lines = inked(node), scrolls = false;
    for (const e of outwards(node.parentElement)) {
      const style = getComputedStyle(e), box = e.getBoundingClientRect();
      if (["inline", "contents"].includes(style.display)) continue;
      scrolls ||= /auto|scroll/.test(style.overflow);
      const clips = style.overflow !== "visible";
      if (!scrolls && lines.some(leaves(box))) {
        if (clips && !mayEndInEllipsis(node, e)) faults.push(`Cut off by ${nameOf(e)}: ${quoted(node.data)}`);
        if (!clips && e.matches(BOXES)) faults.push(`Spills out of ${nameOf(e)}: ${quoted(node.data)}`);
      }
      if (clips) lines = lines.map((line) => common(line, box)).filter(hasArea);
      if (style.position === "fixed") break;
    }
    return lines;
  };

  const checkWords = (node) => {
    if (!node.parentElement.closest(CONTROLS) || node.parentElement.closest("code, [translate=no]")) return;
    for (const { 0: word, index } of node.data.matchAll(/\p{Script=Latin}{2,}/gu)) {
      const tops = new Set(rectsOf(node, index, index + word.length).map((rect) => Math.round(rect.top)));
      // The hyphen that a soft hyphen becomes is counted with the letters after it.
      const followsSoftHyphen = node.data[index - 1] === "\u00ad";
      if (tops.size > 1 + followsSoftHyphen && !hasOwnWord(word)) faults.push(`Broken in ${nameOf(node.parentElement)}: ${quoted(word)}`);
    }
  };

  // Text may pass behind something solid, as a list does behind a bar.
  const isCovered = (node, { left, right, top, bottom }) => {
    const stack = document.elementsFromPoint((left + right) / 2, (top + bottom) / 2);
    const above = stack.slice(0, stack.findIndex((e) => e.contains(node)));
    return above.some((e) => getComputedStyle(e).backgroundColor.startsWith("rgb(") && outwards(e).some(isPinned));
  };
  const isPinned = (e) => e !== root && ["fixed", "sticky", "absolute"].includes(getComputedStyle(e).position);
  // A solid cue that floats over a scrolling page lets presses through, so no point's stack has it.
  const isOnACue = ({ parentElement: e }) => {
    const { position, pointerEvents, backgroundColor } = getComputedStyle(e);
    return position === "sticky" && pointerEvents === "none" && backgroundColor.startsWith("rgb(");
  };

  const texts = [root, ...root.querySelectorAll("*")]
    .filter((e) => !e.closest(NOT_LAID_OUT) && isShown(e))
    .flatMap((e) => [...e.childNodes].filter((node) => node.nodeType === Node.TEXT_NODE && node.data.trim()))
    .filter((node) => !node.parentElement.matches("details:not([open])"));
  texts.forEach(checkWords);
  const lines = texts.flatMap((node) => checkBoxes(node).map((line) => ({ node, line })));
  const inView = lines.filter(({ line }) => line.bottom > 0 && line.top < innerHeight);
  for (const [index, one] of inView.entries()) {
    for (const other of inView.slice(index + 1)) {
      const shared = common(one.line, other.line);
      if (one.node === other.node || !hasArea(shared) || isCovered(one.node, shared) || isCovered(other.node, shared)) continue;
      if (isOnACue(one.node) !== isOnACue(other.node)) continue;
      faults.push(`Overlaps: ${quoted(one.node.data)} and ${quoted(other.node.data)}`);
    }
  }

  const ruler = new OffscreenCanvas(1, 1).getContext("2d");
  for (const select of [...root.querySelectorAll("select")].filter(isShown)) {
    const style = getComputedStyle(select), chosen = select.selectedOptions[0]?.label ?? "";
    const room = select.clientWidth - parseFloat(style.paddingLeft) - parseFloat(style.paddingRight) - (style.appearance === "none" ? 0 : ARROW_OF_A_SELECT);
    ruler.font = `${style.fontWeight} ${style.fontSize} ${style.fontFamily}`;
    if (ruler.measureText(chosen).width > room + 1 && !hasOwnWord(chosen)) faults.push(`Cut off by its select: ${quoted(chosen)}`);
  }
  return [...new Set(faults)];
}
