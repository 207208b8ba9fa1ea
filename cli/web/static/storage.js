// The worker's files in IndexedDB: tables, and the history with a stamp that each write changes.

let database = null;

const done = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/** Run `work` on a store in one transaction, and give its result once that is committed. */
async function within(name, mode, work) {
  if (!database) {
    const opening = indexedDB.open("rubik", 1);
    opening.onupgradeneeded = () => {
      for (const store of ["tables", "history"]) opening.result.createObjectStore(store);
    };
    database = await done(opening);
    database.onclose = database.onversionchange = () => {
      database?.close();
      database = null;
    };
  }
  const transaction = database.transaction(name, mode, { durability: "strict" });
  const committed = new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
  return (await Promise.all([work(transaction.objectStore(name)), committed]))[0];
}

/** Every table, as `[name, blob]`. Blobs are stored without further copies in memory. */
export const readTables = () =>
  within("tables", "readonly", async (store) => {
    const [names, files] = await Promise.all([store.getAllKeys(), store.getAll()].map(done));
    return names.map((name, at) => [name, files[at]]);
  });

export const writeTable = (name, blob) =>
  within("tables", "readwrite", (store) => store.put(blob, name));

export const clearTables = () => within("tables", "readwrite", (store) => store.clear());

/** The history as `{ stamp, bytes }`, if there is one with another stamp than `known`. */
export const readHistory = (known) =>
  within("history", "readonly", async (store) => {
    const stamp = await done(store.get("stamp"));
    return stamp && stamp !== known ? { stamp, bytes: await done(store.get("bytes")) } : null;
  });

/** Returns the new stamp; nothing, and writes nothing, if another tab has written since `known`. */
export const writeHistory = (known, bytes) =>
  within("history", "readwrite", async (store) => {
    const stored = await done(store.get("stamp"));
    if (stored && stored !== known) return null;
    const stamp = Math.random() + 1;
    store.put(bytes, "bytes");
    store.put(stamp, "stamp");
    return stamp;
  });
