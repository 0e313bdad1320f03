// The site's files, from blocks inside the page or else from the server. Each is fetched once and
// then held. `onProgress` hears of those that somebody is waiting for. `onOutdated` hears
// that a file could not be had because the server has another release now.
function openSiteFiles(manifest, onProgress, onOutdated) {
  const PROGRESS_MS = 200; // Each report costs a repaint.
  const STALL_MS = 45000;

  const fetchFromServer = window.fetch.bind(window);
  const loads = new Map(); // Each load is filed under its file's name.
  const awaited = new Set();
  let connection = new AbortController();
  let nextReport, stall;

  // The hash in the address keeps a cache from answering with another release's file.
  const addressOf = (name) => `${manifest.files[name].path}?${encodeURIComponent(manifest.files[name].integrity)}`;
  const damaged = (name) => Object.assign(new Error(msg("{file} is damaged or out of date", { file: name })), { isMismatch: true });
  const gunzipped = (bytes) => new Response(bytes).body.pipeThrough(new DecompressionStream("gzip"));
  const isAllOver = () => [...awaited].every((load) => load.isOver);

  function report() {
    const sum = (part) => [...awaited].reduce((total, load) => total + part(load), 0);
    const share = (load) => Math.min(load.received / load.size, 1);
    onProgress(sum((load) => share(load) * load.transferSize), sum((load) => load.transferSize), isAllOver());
    nextReport = clearTimeout(nextReport);
    if (isAllOver()) awaited.clear();
  }

  function expectMore() {
    clearTimeout(stall);
    stall = setTimeout(() => {
      connection.abort(new Error(msg("the server stopped answering")));
      connection = new AbortController();
    }, STALL_MS);
  }

  function unpacked(name) {
    const block = document.querySelector(`script[data-file="${name}"]`);
    block.remove();
    return gunzipped(decoded(block.textContent));
  }

  function decoded(base64) {
    if (Uint8Array.fromBase64) return Uint8Array.fromBase64(base64);
    const text = atob(base64);
    const bytes = new Uint8Array(text.length);
    for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
    return bytes;
  }

  async function requested(address, load, cache = "default") {
    expectMore();
    const response = await fetchFromServer(address, { signal: connection.signal, cache });
    if (!response.ok) throw new Error(msg("{file}: the server answered {status}", { file: load.name, status: response.status }));
    if (!response.headers.has("Content-Encoding")) load.transferSize = load.size;
    return response.body;
  }

  async function pump(stream, load, onChunk) {
    const reader = stream.getReader();
    for (let next = await reader.read(); !next.done; next = await reader.read()) {
      onChunk(next.value);
      load.received += next.value.length;
      expectMore();
      if (awaited.has(load)) nextReport = nextReport ?? setTimeout(report, PROGRESS_MS);
    }
  }

  async function receive(load) {
    const { name, size, isEmbedded } = load;
    const bytes = new Uint8Array(size);
    await pump(isEmbedded ? unpacked(name) : await requested(addressOf(name), load), load, (chunk) => {
      if (load.received + chunk.length > size) throw damaged(name);
      bytes.set(chunk, load.received);
    });
    if (load.received < size) throw damaged(name);
    // Only a server can mix releases, and never in the WebAssembly, whose folder names its version.
    if (!isEmbedded && !name.endsWith(".wasm")) await check(name, bytes);
    load.asServed = bytes;
    const isPacked = !isEmbedded && load.path !== name;
    return (load.bytes = isPacked ? new Uint8Array(await new Response(gunzipped(bytes)).arrayBuffer()) : bytes);
  }

  async function check(name, bytes) {
    if (!crypto.subtle) return; // Plain http has none.
    const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
    if (manifest.files[name].integrity !== `sha256-${btoa(String.fromCharCode(...digest))}`) throw damaged(name);
  }

  // Whichever release's the server has now, so neither its size nor its hash is checked.
  async function receiveSingleFile(load) {
    const chunks = [];
    await pump(await requested(load.name, load), load, (chunk) => chunks.push(chunk));
    return new Blob(chunks, { type: "text/html" });
  }

  // The page names each file's hash, so one that no longer names this file's is another release's.
  async function explain(load, error) {
    if (error.isMismatch) {
      const page = await requested(location.href, {}, "no-store").then((body) => new Response(body).text()).catch(() => "");
      if (page.includes('id="manifest"') && !page.includes(load.integrity)) onOutdated();
    }
    throw error;
  }

  function begun(name, how = receive) {
    if (loads.has(name)) return loads.get(name);
    const load = { ...manifest.files[name], name, received: 0 };
    loads.set(name, load);
    load.done = how(load).catch((error) => explain(load, error)).finally(() => {
      load.isOver = true;
      if (!load.bytes) loads.delete(name); // It can then be tried again.
      if (awaited.has(load) && isAllOver()) report();
    });
    return load;
  }

  function waitFor(load) {
    if (!load.isOver) {
      awaited.add(load);
      report();
    }
    return load.done;
  }

  return {
    addressOf,
    check,
    fetchFromServer,
    pathOf: (ending) => Object.keys(manifest.files).find((name) => name.endsWith(ending)),
    arrived: (name) => loads.get(name)?.bytes,
    prefetch: (name) => begun(name).done.then(() => loads.get(name).asServed),
    want: (name) => waitFor(begun(name)),
    wantSingleFile: () => waitFor(begun(manifest.singleFile, receiveSingleFile)),
  };
}
