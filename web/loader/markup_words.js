// The words that stand in the HTML. An element's own text is a message, with a field for each
// element inside it. tests/languages/markup.py finds the same messages for the catalogues.
const markupWords = (() => {
  const ATTRIBUTES = ["aria-label", "aria-description", "placeholder", "title", "alt", "label"];
  const IN_A_SENTENCE = "a, b, code, em, kbd, output, span, strong";
  const NEVER_TRANSLATED = "code, script, style, [translate=no]";

  const isText = (node) => node.nodeType === Node.TEXT_NODE;
  const hasLetters = (text) => /\p{L}/u.test(text ?? "");
  // A control at either end of a label is no part of its words.
  const isInside = (node) => (isText(node) ? node.data.trim() : node.matches?.(IN_A_SENTENCE));

  function* elementsIn(root) {
    for (const element of root.querySelectorAll("*")) {
      yield element;
      if (element.localName === "template") yield* elementsIn(element.content);
    }
  }

  function ownText(element) {
    const nodes = [...element.childNodes], seen = {};
    if (element.hasAttribute("data-text") || !nodes.some((node) => isText(node) && hasLetters(node.data))) return "";
    const pieces = nodes.slice(nodes.findIndex(isInside), nodes.findLastIndex(isInside) + 1).map((node) => {
      if (!node.localName) return isText(node) ? node.data : "";
      const count = (seen[node.localName] = (seen[node.localName] ?? 0) + 1);
      node.dataset.field = node.localName + (count > 1 ? count : "");
      return `{${node.dataset.field}}`;
    });
    return pieces.join("").replace(/[ \n]+/g, " ").trim();
  }

  function setOwnText(element, text) {
    const nodes = [...element.childNodes].filter((node) => (isText(node) ? node.data.trim() : node.dataset?.field));
    const fields = new Map(nodes.map((node) => [node.dataset?.field, node]));
    const first = nodes[0], last = nodes.at(-1), range = element.ownerDocument.createRange();
    if (!first) return;
    if (isText(first)) range.setStart(first, first.data.search(/\S/));
    else range.setStartBefore(first);
    if (isText(last)) range.setEnd(last, last.data.trimEnd().length);
    else range.setEndAfter(last);
    const replacement = new DocumentFragment();
    range.deleteContents();
    replacement.append(...text.split(/\{(\w+)\}/).map((piece, index) => (index % 2 ? fields.get(piece) : piece)));
    range.insertNode(replacement);
    element.normalize();
  }

  return {
    // This is done before anything else is written, so a player's own text is never taken for ours.
    // The note is an attribute, so that each copy of a template has it too.
    noteEnglish(root) {
      for (const element of elementsIn(root)) {
        if (element.closest(NEVER_TRANSLATED)) continue;
        const texts = [["", ownText(element)], ...ATTRIBUTES.map((name) => [name, element.getAttribute(name)])];
        const messages = texts.filter(([, text]) => hasLetters(text));
        if (messages.length) element.dataset.english = JSON.stringify(messages);
      }
    },
    translate(root, wordingOf) {
      for (const element of [root, ...elementsIn(root)].filter((each) => each.dataset?.english)) {
        for (const [attribute, english] of JSON.parse(element.dataset.english)) {
          const text = wordingOf(english, element.dataset.context);
          if (attribute) element.setAttribute(attribute, text);
          else setOwnText(element, text);
        }
      }
    },
  };
})();
