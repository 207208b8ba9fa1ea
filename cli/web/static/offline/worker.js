// The static site's end of the transport: Python, its tables and the history, in a worker.

import * as storage from "./storage.js";

const APP = new URL("..", import.meta.url);
const [TABLES, DATA] = ["/tables", "/history"];
const [SENT, FETCHED] = ["/sent", "/fetched"]; // the files beside a request and an answer
const HEADER = 100; // bytes of SQLite's, which count its writes
const UNSAVED =
  "This browser's storage is full or blocked, so new solves and drills last only until you " +
  "close this page. Progress can save a backup of them.";
const UNCACHED =
  "This browser's storage is full or blocked, so the solver's tables are built on every visit.";

/** When each that is stored was last changed. @type {Map<string, number>} */
const tables = new Map();
/** @type {{ path: string, stamp: number | null, isSaved: boolean, isReachable: boolean }} */
const history = { path: "", stamp: null, isSaved: true, isReachable: true };
/** Pyodide's file system. @type {any} */
let files;
/** The module `rubik.cli.web.worker`. @type {any} */
let python;
/** @type {Iterator<boolean>} */
let chores;
let [waiting, areTablesSaved] = [0, true];

/** @param {string | URL} path */
async function download(path) {
  const response = await fetch(new URL(path, APP));
  if (!response.ok) throw new Error(`${path}: ${response.status}`);
  return response;
}

async function start() {
  /** @param {number} share */
  const tell = (share) => postMessage({ loading: { words: "Loading the solver", share } });
  /** @param {string | URL} path */
  const bytes = async (path) => new Uint8Array(await (await download(path)).arrayBuffer());
  tell(0.05);
  const stored = storage.readTables().catch(() => []);
  const folder = new URL(await (await download("python.json")).json(), APP);
  const archives = Promise.all([bytes("rubik.zip"), bytes(new URL("libraries.zip", folder))]);
  const { loadPyodide } = await import(new URL("pyodide.mjs", folder).href);
  tell(0.2);
  // The limit keeps the two-phase method to its small tables.
  const env = { RUBIK_CACHE_DIR: TABLES, RUBIK_CACHE_MB: "80", RUBIK_DATA_DIR: DATA };
  const pyodide = await loadPyodide({ env: { ...env, PYTHONPATH: "/app:/libraries.zip" } });
  tell(0.75);
  const [own, libraries] = await archives;
  files = pyodide.FS;
  files.writeFile("/libraries.zip", libraries, { canOwn: true });
  pyodide.unpackArchive(own, "zip", { extractDir: "/app" });
  files.mkdir(TABLES);
  for (const [name, table] of await stored) {
    const buffer = await table.arrayBuffer().catch(() => new ArrayBuffer(0));
    files.writeFile(`${TABLES}/${name}`, new Uint8Array(buffer), { canOwn: true });
    tables.set(name, changed(name));
  }
  tell(0.85);
  pyodide.runPython("import importlib; importlib.invalidate_caches()");
  python = pyodide.pyimport("rubik.cli.web.worker");
  /** @param {string} table @param {number} share */
  const building = (table, share) => postMessage({ table, share });
  history.path = python.start(building);
  chores = python.chores();
  // With the tables at hand the chores take a moment, and then nothing waits for them.
  while (tables.has("x-cross.table") && !chores.next().done) tell(0.95);
}

/** @param {string} table @returns {number} */
function changed(table) {
  return files.stat(`${TABLES}/${table}`).mtime.getTime();
}

async function saveTables() {
  for (const name of files.readdir(TABLES)) {
    if (!/\.(table|sqlite3)$/.test(name) || tables.get(name) === changed(name)) continue;
    tables.set(name, changed(name));
    const { contents, usedBytes } = files.lookupPath(`${TABLES}/${name}`).node;
    const blob = new Blob([contents.subarray(0, usedBytes)]);
    await storage.writeTable(name, blob).catch(() => (areTablesSaved = false));
  }
}

function historyHeader() {
  if (!files.analyzePath(history.path).exists) return "";
  const [stream, header] = [files.open(history.path, "r"), new Uint8Array(HEADER)];
  const size = files.read(stream, header, 0, HEADER, 0);
  files.close(stream);
  return header.subarray(0, size).join();
}

/** Take up what another tab wrote. What could not be saved here is merged with it. */
async function catchUp() {
  const newer = await storage.readHistory(history.stamp);
  if (!newer) return;
  files.writeFile(history.isSaved ? history.path : "/other", newer.bytes);
  if (!history.isSaved) python.merge("/other");
  history.stamp = newer.stamp;
}

/** Tables can be built again, so they give way to the history when room runs out. */
function saveHistory() {
  const write = () => storage.writeHistory(history.stamp, files.readFile(history.path));
  return write().catch(async (error) => {
    if (error?.name !== "QuotaExceededError") throw error;
    await storage.clearTables();
    areTablesSaved = false;
    return write();
  });
}

/** Python copies the history before it migrates it. */
async function saveCopies() {
  for (const name of files.readdir(DATA)) {
    const copy = name.includes(".format-") && take(`${DATA}/${name}`);
    if (copy) await storage.writeCopy(name, copy).catch(() => null);
  }
}

/** Remove a file from Python's. @param {string} path @returns {Uint8Array<ArrayBuffer> | null} */
function take(path) {
  if (!files.analyzePath(path).exists) return null;
  const bytes = files.readFile(path);
  files.unlink(path);
  return bytes;
}

/** If another tab writes meanwhile, the request is made again on its history.
 * @param {string} route
 * @param {string} body
 * @param {Blob} [file]
 * @returns {Promise<string>}
 */
async function answer(route, body, file) {
  if (file) files.writeFile(SENT, new Uint8Array(await file.arrayBuffer()), { canOwn: true });
  for (;;) {
    history.isReachable = await catchUp().then(
      () => true,
      () => false,
    );
    const before = historyHeader();
    const reply = python.answer(route, body, file ? SENT : "", FETCHED);
    if (history.isSaved && historyHeader() === before) return reply;
    await saveCopies();
    const stamp = await saveHistory().catch(() => undefined);
    if (stamp === null && history.isReachable) continue;
    Object.assign(history, { stamp: stamp ?? history.stamp, isSaved: Boolean(stamp) });
    return reply;
  }
}

function notice() {
  if (!history.isSaved || !history.isReachable) return UNSAVED;
  return areTablesSaved ? "" : UNCACHED;
}

async function idle() {
  await saveTables();
  postMessage({ notice: notice() });
  await new Promise((resolve) => setTimeout(resolve));
  if (!waiting && !chores.next().done) queue = queue.then(idle).catch(console.error);
}

// A failure to start reaches the page as the worker's error.
let queue = start()
  .then(idle)
  .catch((error) => new Promise(() => reportError(error)));

addEventListener("message", ({ data: { route, body, file } }) => {
  waiting += 1;
  queue = queue.then(async () => {
    const reply = await answer(route, body, file).catch((error) => {
      console.error(error);
      return JSON.stringify({ error: "the solver failed on this; reload the page to go on" });
    });
    waiting -= 1;
    if (files.analyzePath(SENT).exists) files.unlink(SENT);
    const fetched = take(FETCHED);
    const about = { notice: notice(), isUnsaved: !history.isSaved };
    postMessage({ answer: reply, file: fetched && new Blob([fetched]), ...about });
    await idle().catch(console.error);
  });
});
