// Which language the page is in, and the words of its HTML and scripts. Python words all the rest.
function openLanguage(manifest, files) {
  const ENGLISH = "en";
  const loaded = new Map([[ENGLISH, { messages: {} }]]);
  let shown = ENGLISH;

  const codeOf = (tag) => tag.toLowerCase().split("-")[0];
  const isOurs = (code) => Object.hasOwn(manifest.languages, code);
  const filesOf = (code) => (code === ENGLISH ? [] : [`languages/${code}.json`, `languages/${code}.zip`]);
  const wordingOf = (english, context) => loaded.get(shown).messages[context ? `${context}\x04${english}` : english] ?? english;

  // The setting is empty unless the player has overruled the browser.
  const chosenBy = (setting) => [setting, ...navigator.languages.map(codeOf), ENGLISH].find(isOurs);

  // Dates and numbers follow the browser's region too, if it has one for this language.
  function tagOf(code) {
    try {
      return Intl.getCanonicalLocales(navigator.languages).find((tag) => codeOf(tag) === code) ?? code;
    } catch {
      return code; // Some systems give a tag that is not valid, such as en-US@posix.
    }
  }

  async function fetchWords(code) {
    if (!loaded.has(code)) loaded.set(code, await new Response(await files.prefetch(filesOf(code)[0])).json());
  }

  function show(code) {
    if (code === shown) return;
    document.documentElement.lang = shown = code;
    markupWords.translate(document, wordingOf);
  }

  // Its name is that of its namesake in engine/messages.py, so that Babel finds both.
  window.msg = (english, fields = {}) => wordingOf(english).replace(/\{(\w+)\}/g, (_, name) => fields[name]);
  markupWords.noteEnglish(document);

  return {
    names: manifest.languages,
    chosenBy,
    tagOf,
    show,
    fetchWords,
    hasWords: (code) => loaded.has(code),
    tag: () => tagOf(shown),
    files: () => filesOf(shown),
    warmUp: () => loaded.get(shown).warmUp,
    translate: (root) => markupWords.translate(root, wordingOf),
    // This is for HTML that arrives later.
    parsed(markup) {
      const { content } = Object.assign(document.createElement("template"), { innerHTML: markup });
      markupWords.noteEnglish(content);
      if (shown !== ENGLISH) markupWords.translate(content, wordingOf);
      return content;
    },
  };
}
