// Keeps the hosted site for offline use. A release is stored whole or not at all.
const FILES = {/* files */}; // path: hash, filled in by the build
const SITE = `nobrakes ${registration.scope} `;
const RELEASE = SITE + FILES["index.html"]; // whose manifest holds the other files' hashes

// The loader asks for files by path and hash, so a page can only ever get its own release's.
const addressOf = (name) => `${name}?${encodeURIComponent(FILES[name])}`;

async function store() {
  const names = Object.keys(FILES);
  const responses = await Promise.all(names.map((name) => fetch(addressOf(name), { integrity: FILES[name] })));
  const cache = await caches.open(RELEASE);
  await Promise.all(names.map((name, index) => cache.put(addressOf(name), responses[index])));
  await skipWaiting();
}

async function takeOver() {
  // The release before stays, for pages that are still open on it.
  const others = (await caches.keys()).filter((name) => name.startsWith(SITE) && name !== RELEASE);
  await Promise.all(others.slice(0, -1).map((name) => caches.delete(name)));
  await clients.claim();
}

async function answer(request) {
  const { origin, pathname, search } = new URL(request.url);
  const name = (origin + pathname).slice(registration.scope.length) || "index.html";
  const isOurs = name in FILES && (!search || request.mode === "navigate");
  const stored = await caches.match(isOurs ? addressOf(name) : request, { ignoreSearch: !isOurs && !search });
  return stored ?? fetch(request);
}

addEventListener("install", (event) => event.waitUntil(store()));
addEventListener("activate", (event) => event.waitUntil(takeOver()));
addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
