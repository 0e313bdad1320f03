// The words on the screen, or spoken, that are plain ASCII. The made-up language has none.
(ownWords) => {
  const NOT_OURS = "code, pre, textarea, script, style, .cm-content, .cm-gutters, [translate=no]";
  const ATTRIBUTES = ["aria-label", "aria-description", "placeholder", "title", "alt"];
  const root = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const isShown = (e) => (e.closest("select") ?? e).checkVisibility() && !e.closest(NOT_OURS);
  const isEnglish = (word) => /^[A-Za-z]{2,}$/.test(word) && !ownWords.includes(word);
  const textsOf = (e) => [
    [...e.childNodes].map((node) => (node.nodeType === Node.TEXT_NODE ? node.data : " ")).join(""),
    ...ATTRIBUTES.map((name) => e.getAttribute(name) ?? ""),
  ];
  const texts = [document.title, ...[root, ...root.querySelectorAll("*")].filter(isShown).flatMap(textsOf)];
  // A file's name or an address is no word.
  const wordsOf = (text) => text.replace(/No Brakes|\S*\w[._/#]\w\S*/g, "").match(/[\p{L}\d]+/gu) ?? [];
  return [...new Set(texts)].flatMap((text) => {
    const english = wordsOf(text).filter(isEnglish);
    return english.length ? [`Not translated: ${english.slice(0, 6).join(" ")}, in "${text.trim().slice(0, 80)}"`] : [];
  });
}
