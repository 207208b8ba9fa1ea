// The worker's files in IndexedDB: tables, and the history with a stamp that each write changes.
// Version 1 kept the history whole, under "bytes"; the first write puts it into chunks.

import { changedChunks, chunksIn, joined } from "./chunks.js";

const VERSION = 2;
// Bytes of a table at a time, so that memory never holds it twice. Chromium copies larger ones more.
const PIECE = 60_000;
const STORES = ["tables", "history"];

/** @type {IDBDatabase | null} */
let database = null;
/** What the chunks hold, as of the last stamp that was read or written. @type {Uint8Array} */
let stored = new Uint8Array();

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
const done = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

async function open() {
  const opening = indexedDB.open("rubik", VERSION);
  opening.onupgradeneeded = ({ oldVersion }) => {
    if (!oldVersion) for (const store of STORES) opening.result.createObjectStore(store);
  };
  const opened = await done(opening);
  opened.onclose = opened.onversionchange = () => {
    opened.close();
    database = null;
  };
  return opened;
}

/**
 * Run `work` on a store in one transaction, and give its result once that is committed.
 * @template T
 * @param {string} name
 * @param {IDBTransactionMode} mode
 * @param {(store: IDBObjectStore) => T | Promise<T>} work
 */
async function within(name, mode, work) {
  database ??= await open();
  const transaction = database.transaction(name, mode, { durability: "strict" });
  const committed = new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
  const working = (async () => work(transaction.objectStore(name)))();
  // Half of the chunks must never be committed.
  working.catch(() => transaction.abort()).catch(() => null);
  return (await Promise.all([working, committed]))[0];
}

/** Each has its size under its name. An earlier release's, which are Blobs, are built again. */
export const tableSizes = () =>
  within("tables", "readonly", async (store) => {
    const names = IDBKeyRange.bound("", [], false, true);
    const [keys, sizes] = await Promise.all([
      done(store.getAllKeys(names)),
      done(store.getAll(names)),
    ]);
    return new Map(
      keys.flatMap((key, at) => (sizes[at] > 0 ? [[`${key}`, Number(sizes[at])]] : [])),
    );
  });

/** @param {string} name @param {Uint8Array} into */
export const readTable = (name, into) =>
  within("tables", "readonly", async (store) => {
    for (let at = 0; at < into.length; at += PIECE) {
      const piece = await done(store.get([name, at]));
      into.set(piece, at);
      piece.buffer.transfer?.(0); // which frees it now
    }
  });

/** As bytes, since WebKit refuses a Blob in a private window. @param {string} name @param {Uint8Array} bytes */
export const writeTable = (name, bytes) =>
  within("tables", "readwrite", async (store) => {
    store.delete(IDBKeyRange.bound([name], [name, Infinity]));
    for (let at = 0; at < bytes.length; at += PIECE)
      await done(store.put(bytes.slice(at, at + PIECE), [name, at]));
    store.put(bytes.length, name);
  });

/** The history as it was before a migration. @param {string} name @param {Uint8Array} bytes */
export const writeCopy = (name, bytes) =>
  within("history", "readwrite", (store) => store.put(bytes, name));

export const clearTables = () => within("tables", "readwrite", (store) => store.clear());

/**
 * The history, if there is one with another stamp than `known`.
 * @param {number | null} known
 * @returns {Promise<{ stamp: number, bytes: Uint8Array } | null>}
 */
export const readHistory = (known) =>
  within("history", "readonly", async (store) => {
    const stamp = await done(store.get("stamp"));
    if (!stamp || stamp === known) return null;
    stored = joined(await done(store.getAll(IDBKeyRange.bound(0, Infinity))));
    return { stamp, bytes: (await done(store.get("bytes"))) ?? stored };
  });

/**
 * Returns the new stamp; null, and writes nothing, if another tab has written since `known`.
 * @param {number | null} known
 * @param {Uint8Array} bytes
 */
export async function writeHistory(known, bytes) {
  const written = await within("history", "readwrite", async (store) => {
    const last = await done(store.get("stamp"));
    if (last && last !== known) return null;
    const stamp = Math.random() + 1;
    // Without a stamp, the browser has cleared the chunks too.
    for (const [number, chunk] of changedChunks(last ? stored : new Uint8Array(), bytes))
      store.put(chunk, number);
    store.delete(IDBKeyRange.bound(chunksIn(bytes.length), Infinity));
    store.delete("bytes");
    store.put(stamp, "stamp");
    return stamp;
  });
  if (written) stored = bytes;
  return written;
}
