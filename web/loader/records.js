// The saves' records: texts by name, kept in IndexedDB. All are read while Python starts, so that the
// page never waits for one. docs/reference/formats.md describes what is stored.
async function openRecords() {
  const DATABASE = "nobrakes", STORE = "records", JOURNAL = "nobrakes/journal/";

  const held = new Map(); // The records are in order of last change. A removed one has no text.
  let database, otherTabs;
  let latestStamp = 0; // Of two records with one name, the one with the later stamp counts.
  let failedWrites = [];
  let unjournalledWrites = 0;

  const answer = (request) =>
    new Promise((resolve, reject) => {
      request.onsuccess = () => resolve(request.result);
      request.onerror = () => reject(request.error);
    });
  const byStamp = (a, b) => a.stamp - b.stamp;
  const isCurrent = (record) => held.get(record.name) === record;
  const isRemoval = (record) => record.text === undefined;
  const apply = (store, record) => (isRemoval(record) ? store.delete(record.name) : store.put(record));

  function hold(record) {
    if (held.get(record.name)?.stamp >= record.stamp) return;
    held.delete(record.name);
    held.set(record.name, record);
    latestStamp = Math.max(latestStamp, record.stamp);
  }

  // Rejects unless all of the changes have been stored.
  const transact = (change) =>
    new Promise((resolve, reject) => {
      const transaction = database.transaction(STORE, "readwrite");
      transaction.oncomplete = resolve;
      transaction.onabort = reject;
      change(transaction.objectStore(STORE));
    });

  // A browser may drop a closing tab's transactions, but it keeps what is in localStorage. So each
  // write waits there until the database has it. Returns its key, or null if there is no room.
  function journal(records) {
    const key = `${JOURNAL}${records[0].stamp}-${Math.random()}`;
    try {
      localStorage.setItem(key, JSON.stringify(records));
      return key;
    } catch {
      return null;
    }
  }

  // The tab that left these may still be open, and may have written later ones since.
  function replay(key) {
    const records = JSON.parse(localStorage.getItem(key) ?? "[]");
    records.forEach(hold);
    const applyIfLater = async (store, record) => {
      const stored = await answer(store.get(record.name));
      if (!stored || stored.stamp < record.stamp) apply(store, record);
    };
    transact((store) => records.forEach((record) => applyIfLater(store, record).catch(() => {})))
      .then(() => localStorage.removeItem(key), () => {});
  }

  async function save(records) {
    // Without the database, a write could replace something that this visit has never seen.
    const key = database && journal(records);
    if (!key) unjournalledWrites++;
    try {
      await transact((store) => {
        records.forEach((record) => apply(store, record));
        store.transaction.commit();
      });
      if (key) localStorage.removeItem(key);
      if (records.some(isRemoval)) retryFailedWrites();
    } catch {
      if (!key) failedWrites.push(records);
      saves.onChange([]);
    } finally {
      if (!key) unjournalledWrites--;
    }
  }

  function forgetReplacedFailures() {
    failedWrites = failedWrites.map((records) => records.filter(isCurrent)).filter((records) => records.length);
  }

  async function retryFailedWrites() {
    forgetReplacedFailures();
    if (!failedWrites.length) return;
    await Promise.all(failedWrites.splice(0).map(save));
    saves.onChange([]);
  }

  const saves = {
    onChange: () => {}, // It hears the names that another tab has changed, or none if a write has failed.
    get: (name) => held.get(name)?.text,
    all: (prefix) => [...held.values()].filter((r) => r.name.startsWith(prefix) && !isRemoval(r)).map((r) => [r.name, r.text]),
    isFailing() {
      forgetReplacedFailures();
      return failedWrites.length > 0;
    },
    write(pairs) {
      latestStamp = Math.max(latestStamp, 1000 * Date.now());
      const records = pairs.map(([name, text]) => ({ name, text, stamp: ++latestStamp }));
      records.forEach(hold);
      otherTabs?.postMessage(records);
      save(records);
    },
  };

  function hear({ data: records }) {
    records.forEach(hold);
    saves.onChange(records.map((record) => record.name));
  }

  // A page that comes back from the browser's history has heard nothing while it was away.
  addEventListener("pageshow", (event) => event.persisted && location.reload());
  addEventListener("beforeunload", (event) => unjournalledWrites && event.preventDefault());

  try {
    // This tab listens before it reads, so that it misses nothing in between.
    otherTabs = Object.assign(new BroadcastChannel(DATABASE), { onmessage: hear });
    const opening = indexedDB.open(DATABASE, 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore(STORE, { keyPath: "name" });
    const opened = await answer(opening);
    opened.onversionchange = () => opened.close(); // Later writes wait in the journal for the next release.
    const stored = await answer(opened.transaction(STORE).objectStore(STORE).getAll());
    const heard = [...held.values()];
    held.clear();
    [...stored.sort(byStamp), ...heard].forEach(hold);
    database = opened;
    Object.keys(localStorage).filter((key) => key.startsWith(JOURNAL)).sort().forEach(replay);
  } catch {
    // Storage is blocked. The game plays on, and says so at the first write.
  }
  return saves;
}
