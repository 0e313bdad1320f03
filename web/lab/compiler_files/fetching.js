// The C and C++ compiler's files: fetched when first wanted, checked, and kept for offline use.
// nobrakes/site/compiler_files.py is the server's side. Every error's message is for the user.
const PINS = {/* pins */}; // The build fills in the version, and the SHA-256 of each part, unpacked.
const STALL_MS = 45000;
const ASK_AGAIN_MS = 500;
const MEGABYTE = 1e6;

const element = (id) => document.getElementById(id);

const STAGES = {
  waiting: () => msg("The server is fetching the C and C++ compiler. Its terminal shows the progress."),
  fetching: () => msg("Fetching the C and C++ compiler"),
  starting: () => msg("Starting the C and C++ compiler"),
};

// These say why a worker could not start, and each follows a colon.
const FAILURES = {
  "single-file": () =>
    msg("the single file has no C and C++ compiler; use the website, or start the game with “python3 -m nobrakes”"),
  "not-included": () =>
    msg("this site has no C and C++ compiler; its owner can add it with “python3 -m nobrakes build --compiler”"),
  outdated: () => msg("this site now has another C and C++ compiler; reload the page"),
  "server-failed": (reason) => msg("the server has no C and C++ compiler, because it {reason}", { reason }),
  refused: (status) =>
    msg("the server answered {status} when asked for the C and C++ compiler; try again later", { status }),
  dropped: () => msg("the C and C++ compiler did not arrive; check your connection and try again"),
  damaged: () => msg("the C and C++ compiler arrived damaged; try again"),
  "cannot-start": () =>
    msg("the browser could not start the C and C++ compiler; close other tabs to free some memory, or try another browser"),
};

class Failure extends Error {
  constructor(name, detail) {
    super(FAILURES[name](detail));
  }
}

// Without figures, the bar is left out.
function showProgress(name, received, total) {
  const [heading, bar, figures] = element("compiler-progress").children;
  element("compiler-progress").hidden = false;
  const stage = STAGES[name]();
  if (heading.textContent !== stage) heading.textContent = stage; // Each change is spoken.
  bar.hidden = figures.hidden = !total;
  if (!total) return;
  bar.value = received / total;
  // The two figures are rounded apart, so that they do not meet before the end.
  const text = msg("{received} of {total} MB", {
    received: Math.floor(received / MEGABYTE),
    total: Math.ceil(total / MEGABYTE),
  });
  if (figures.textContent !== text) figures.textContent = text;
}

// Returns a Blob, or null if the server has no such file. `onBytes` hears of each chunk's size.
async function download(address, onBytes = () => {}) {
  if (document.body.hasAttribute("data-single-file")) throw new Failure("single-file");
  const connection = new AbortController();
  let stall;
  function expectMore() {
    clearTimeout(stall);
    stall = setTimeout(() => connection.abort(), STALL_MS);
  }
  try {
    expectMore();
    // The browser's own cache is wanted only where the page can keep nothing itself.
    const cache = window.caches ? "no-store" : "no-cache";
    const response = await siteFiles.fetchFromServer(address, { signal: connection.signal, cache });
    if ([403, 404].includes(response.status)) return null; // Some hosts refuse what they lack.
    if (!response.ok) throw new Failure("refused", response.status);
    const chunks = [];
    const reader = response.body.getReader();
    for (let next = await reader.read(); !next.done; next = await reader.read()) {
      chunks.push(next.value);
      onBytes(next.value.length);
      expectMore();
    }
    return new Blob(chunks);
  } catch (error) {
    throw error instanceof Failure ? error : new Failure("dropped");
  } finally {
    clearTimeout(stall);
  }
}

// Returns the size of each part as it is served. The local server may first have to fetch them.
async function servedSizes() {
  for (;;) {
    const file = await download("compiler/index.json");
    // Some hosts answer every unknown address with a page.
    const index = await file?.text().then(JSON.parse).catch(() => null);
    if (index?.failure) throw new Failure("server-failed", index.failure);
    if (index?.version === PINS.version) return index.sizes;
    if (index?.version) throw new Failure("outdated");
    if (!index?.isOnItsWay) throw new Failure("not-included");
    showProgress("waiting");
    await new Promise((resolve) => setTimeout(resolve, ASK_AGAIN_MS));
  }
}

const addressOf = (part) => `compiler/${part}.bin?${PINS.hashes[part]}`;
const gunzipped = (packed) => new Response(packed.stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();

// Returns a part unpacked, or null if it is not the pinned one.
async function checked(part, packed) {
  const content = await gunzipped(packed).catch((error) => {
    if (error instanceof RangeError) throw error; // There is too little memory, which is no damage.
  });
  if (!content) return null;
  if (!crypto.subtle) return content; // Plain http has none, and makes do with gzip's own checksum.
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", content));
  const hash = Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
  return hash === PINS.hashes[part] ? content : null;
}

// Storage may be absent, blocked or full. The compiler then lasts only as long as the page.
// The service worker knows this cache's name, and deletes those of other versions.
async function withStore(use) {
  try {
    return await use(await caches.open(`nobrakes-compiler ${new URL(".", document.baseURI)} ${PINS.version}`));
  } catch {
    return null;
  }
}

// Returns each part both packed and unpacked.
async function allParts() {
  const parts = {};
  for (const part of Object.keys(PINS.hashes)) {
    const packed = await withStore(async (store) => (await store.match(addressOf(part)))?.blob());
    const content = packed && (await checked(part, packed));
    if (content) parts[part] = { packed, content };
  }
  const missing = Object.keys(PINS.hashes).filter((part) => !parts[part]);
  if (!missing.length) return parts;

  const sizes = await servedSizes();
  const total = missing.reduce((sum, part) => sum + sizes[part], 0);
  let received = 0;
  showProgress("fetching", received, total);
  for (const part of missing) {
    const packed = await download(addressOf(part), (count) => showProgress("fetching", (received += count), total));
    if (!packed) throw new Failure("not-included");
    const content = await checked(part, packed);
    if (!content) throw new Failure("damaged");
    await withStore((store) => store.put(addressOf(part), new Response(packed)));
    parts[part] = { packed, content };
  }
  return parts;
}

// Only the module and the packed sysroot outlive this.
async function load() {
  try {
    showProgress("starting");
    const { clang, sysroot } = await allParts();
    showProgress("starting");
    return { clang: await WebAssembly.compile(clang.content), packedSysroot: sysroot.packed };
  } finally {
    element("compiler-progress").hidden = true;
  }
}

let loading;

// Returns what a compiler's worker is given. The sysroot is its own copy, to be transferred.
export async function compilerKit() {
  try {
    const { clang, packedSysroot } = await (loading ??= load());
    return { clang, sysroot: new Uint8Array(await gunzipped(packedSysroot)) };
  } catch (error) {
    loading = null; // It can then be tried again.
    throw error instanceof Failure ? error : new Failure("cannot-start");
  }
}
