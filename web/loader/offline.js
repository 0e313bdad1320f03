// Once the game is playable: fetch the rest of the site, and hand it all to the service worker,
// which would otherwise download every file a second time.
async function keepForOffline(manifest, files, onNewRelease) {
  const FIRST_PAUSE_MS = 10000; // If the connection drops, it is tried again after this long.
  const workers = navigator.serviceWorker;
  let wasKept = Boolean(workers.controller);
  workers.oncontrollerchange = () => {
    if (wasKept) onNewRelease();
    wasKept = true;
  };

  async function handOver() {
    const handed = await caches.open(`nobrakes-handed ${new URL(".", document.baseURI)}`);
    for (const name of [...manifest.first, ...manifest.later, ...window.language.files()].filter((name) => !manifest.files[name].isEmbedded)) {
      const address = files.addressOf(name);
      if (!(await caches.match(address))) await handed.put(address, new Response(await files.prefetch(name)));
    }
    // These the browser asks for by itself, so its own cache may have them.
    for (const name of manifest.installed) {
      const address = name === "index.html" ? location.href : name;
      await handed.put(name, await files.fetchFromServer(address, { cache: "force-cache" }));
    }
  }

  async function attempt(pauseMs) {
    const isHanded = wasKept || (await handOver().then(() => true, () => false));
    await workers.register("service-worker.js").catch(() => {}); // It fetches whatever is missing.
    if (isHanded) return;
    await new Promise((resolve) => {
      setTimeout(resolve, pauseMs);
      addEventListener("online", resolve, { once: true });
    });
    await attempt(2 * pauseMs);
  }

  await attempt(FIRST_PAUSE_MS);
}
