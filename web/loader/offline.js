// Once the game is playable: fetch the rest of the site, and hand it all to the service worker,
// which would otherwise download every file a second time.
async function keepForOffline(manifest, files, onNewRelease) {
  const workers = navigator.serviceWorker;
  let wasKept = Boolean(workers.controller);
  workers.oncontrollerchange = () => {
    if (wasKept) onNewRelease();
    wasKept = true;
  };

  async function handOver() {
    const handed = await caches.open(`nobrakes-handed ${new URL(".", document.baseURI)}`);
    for (const name of [...manifest.first, ...manifest.later].filter((name) => !manifest.files[name].isEmbedded)) {
      const address = files.addressOf(name);
      if (!(await caches.match(address))) await handed.put(address, new Response(await files.prefetch(name)));
    }
    // These the browser asks for by itself, so its own cache may have them.
    for (const name of manifest.installed) {
      const address = name === "index.html" ? location.href : name;
      await handed.put(name, await files.fetchFromServer(address, { cache: "force-cache" }));
    }
  }

  if (!wasKept) await handOver().catch(() => {}); // the service worker fetches whatever is missing
  await workers.register("service-worker.js");
}
