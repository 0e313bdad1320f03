// Keeps the hosted site for offline use. A release is stored whole or not at all.
const FILES = {/* files */}; // The build fills in each path and its hash.
const SITE = `nobrakes ${registration.scope} `;
const RELEASE = SITE + FILES["index.html"]; // The page's manifest holds the other files' hashes.
const HANDED = `nobrakes-handed ${registration.scope}`; // This cache holds what the page downloaded on a first visit.
// The page fetches and keeps the C and C++ compiler by itself. The build fills in its version.
const COMPILERS = `nobrakes-compiler ${registration.scope} `;
const COMPILER = COMPILERS + "/* compiler */";
const TYPES = {/* types */}; // The build fills in each suffix and its content type.

// The loader asks for files by path and hash, so a page can only ever get its own release's.
const addressOf = (name) => `${name}?${encodeURIComponent(FILES[name])}`;

async function integrityOf(bytes) {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return `sha256-${btoa(String.fromCharCode(...digest))}`;
}

// From the page or from an earlier release if either has it, so nothing is downloaded twice.
async function bytesOf(name) {
  const held = await ((await caches.match(addressOf(name))) ?? (await caches.match(name)))?.arrayBuffer();
  if (held && (await integrityOf(held)) === FILES[name]) return held;
  return (await fetch(addressOf(name), { integrity: FILES[name], cache: "reload" })).arrayBuffer();
}

// Never the server's own response: a browser refuses to open a page from a redirected one.
function responseFor(name, bytes) {
  const headers = { "Content-Type": TYPES[name.slice(name.lastIndexOf("."))] ?? "application/octet-stream" };
  return new Response(bytes, { headers });
}

// A language's files are kept only if the page has asked for them, in this release or the last.
const isOfALanguage = (name) => name.startsWith("languages/");
const isWanted = async (name) => !isOfALanguage(name) || caches.match(name, { ignoreSearch: true });

async function store() {
  const wanted = await Promise.all(Object.keys(FILES).map(isWanted));
  const names = Object.keys(FILES).filter((_, index) => wanted[index]);
  const contents = await Promise.all(names.map(bytesOf));
  const cache = await caches.open(RELEASE);
  for (const [index, name] of names.entries()) await cache.put(addressOf(name), responseFor(name, contents[index]));
  await skipWaiting();
}

async function storeLate(name) {
  const bytes = await bytesOf(name);
  await caches.open(RELEASE).then((cache) => cache.put(addressOf(name), responseFor(name, bytes))).catch(() => {});
  return responseFor(name, bytes);
}

async function takeOver() {
  // The release before stays, for pages that are still open on it.
  const names = await caches.keys();
  const others = names.filter((name) => name.startsWith(SITE) && name !== RELEASE);
  const oldCompilers = names.filter((name) => name.startsWith(COMPILERS) && name !== COMPILER);
  await Promise.all([HANDED, ...others.slice(0, -1), ...oldCompilers].map((name) => caches.delete(name)));
  await clients.claim();
}

async function answer(request) {
  const { origin, pathname, search } = new URL(request.url);
  const name = (origin + pathname).slice(registration.scope.length) || "index.html";
  const isOurs = name in FILES && (!search || request.mode === "navigate");
  const stored = await (isOurs
    ? caches.match(addressOf(name), { cacheName: RELEASE })
    : caches.match(request, { ignoreSearch: !search }));
  if (!stored && isOfALanguage(name) && name + search === addressOf(name)) return storeLate(name).catch(() => fetch(request));
  return stored ?? fetch(request);
}

addEventListener("install", (event) => event.waitUntil(store()));
addEventListener("activate", (event) => event.waitUntil(takeOver()));
addEventListener("fetch", (event) => {
  // The compiler's download may outlast this worker, which a browser ends when it likes.
  if (!event.request.url.startsWith(`${registration.scope}compiler/`)) event.respondWith(answer(event.request));
});
