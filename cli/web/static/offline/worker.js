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

/** The cache's files as they were last read or stored, by their times of change. @type {Map<string, number>} */
const tables = new Map();
/** @type {{ path: string, stamp: number | null, isSaved: boolean, isReachable: boolean }} */
const history = { path: "", stamp: null, isSaved: true, isReachable: true };
/** Pyodide's file system. @type {any} */
let files;
/** The module `rubik.cli.web.worker`. @type {any} */
let python;
let areTablesSaved = true;

/** The cache's other file has the stages of solves. @param {string} name */
const isTable = (name) => name.endsWith(".table");

/** @param {string | URL} path */
async function download(path) {
  const response = await fetch(new URL(path, APP));
  if (!response.ok) throw new Error(`${path}: ${response.status}`);
  return response;
}

/** Our package: a line of JSON with each file's path and size, and then their bytes. */
async function ownFiles() {
  const { body } = await download("rubik.bundle");
  const unpacked = new Response(body?.pipeThrough(new DecompressionStream("gzip")));
  const bytes = new Uint8Array(await unpacked.arrayBuffer());
  let end = bytes.indexOf(10) + 1;
  /** @type {[string, number][]} */
  const listed = JSON.parse(new TextDecoder().decode(bytes.subarray(0, end)));
  return listed.map(([path, size]) => ({
    path: `/app/${path}`,
    data: bytes.subarray(end, (end += size)),
  }));
}

async function start() {
  /** @param {number} share */
  const tell = (share) => postMessage({ loading: { words: "Loading the solver", share } });
  /** @param {string | URL} path */
  const bytes = async (path) => new Uint8Array(await (await download(path)).arrayBuffer());
  tell(0.05);
  const stored = storage.tableSizes().catch(() => new Map());
  const folder = new URL(await (await download("python.json")).json(), APP);
  const archives = Promise.all([ownFiles(), bytes(new URL("libraries.zip", folder))]);
  const { loadPyodide } = await import(new URL("pyodide.mjs", folder).href);
  tell(0.2);
  // The limit keeps the two-phase method to its small tables.
  const env = { RUBIK_CACHE_DIR: TABLES, RUBIK_CACHE_MB: "80", RUBIK_DATA_DIR: DATA };
  const pyodide = await loadPyodide({ env });
  tell(0.75);
  const [own, libraries] = await archives;
  files = pyodide.FS;
  files.writeFile("/libraries.zip", libraries, { canOwn: true });
  for (const { path, data } of own) {
    files.mkdirTree(path.replace(/[^/]*$/, ""));
    files.writeFile(path, data, { canOwn: true });
  }
  files.mkdir(TABLES);
  for (const [name, size] of await stored) {
    const [path, contents] = [`${TABLES}/${name}`, new Uint8Array(isTable(name) ? 0 : size)];
    await storage.readTable(name, contents).catch(() => null);
    files.writeFile(path, contents, { canOwn: true });
    tables.set(name, changed(name));
  }
  tell(0.85);
  // The libraries come last, so that their long list is read only when one is wanted.
  pyodide.runPython("import sys; sys.path[:] = '/app', *sys.path, '/libraries.zip'");
  python = pyodide.pyimport("rubik.cli.web.worker");
  /** @param {string} table @param {number} share */
  const building = (table, share) => postMessage({ table, share });
  history.path = python.start(building);
}

/** @param {string} table @returns {number} */
function changed(table) {
  return files.stat(`${TABLES}/${table}`).mtime.getTime();
}

/** Python checks what it gets, and else builds the table again. @param {string} name */
async function fetchTable(name) {
  const size = (await storage.tableSizes().catch(() => null))?.get(name);
  if (!size) return;
  const room = python.room_for(name, size);
  const buffer = room.getBuffer();
  await storage.readTable(name, buffer.data).catch(() => null);
  buffer.release();
  room.destroy();
}

/** Python has its own copy of a table, so the file of one that is stored is emptied. */
async function saveTables() {
  for (const name of files.readdir(TABLES)) {
    const path = `${TABLES}/${name}`;
    const { contents, usedBytes } = files.lookupPath(path).node;
    if (!/\.(table|sqlite3)$/.test(name) || !usedBytes || tables.get(name) === changed(name))
      continue;
    tables.set(name, changed(name));
    await storage.writeTable(name, contents.subarray(0, usedBytes)).then(
      () => isTable(name) && files.truncate(path, 0),
      () => (areTablesSaved = false),
    );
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
    const ask = () => python.answer(route, body, file ? SENT : "", FETCHED);
    let reply = ask();
    for (; !reply.startsWith("{"); reply = ask()) await fetchTable(reply);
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

// A failure to start reaches the page as the worker's error.
let queue = start()
  .then(() => postMessage({ isReady: true }))
  .catch((error) => new Promise(() => reportError(error)));

addEventListener("message", ({ data: { route, body, file } }) => {
  queue = queue.then(async () => {
    const reply = await answer(route, body, file).catch((error) => {
      console.error(error);
      return JSON.stringify({ error: "the solver failed on this; reload the page to go on" });
    });
    if (files.analyzePath(SENT).exists) files.unlink(SENT);
    const fetched = take(FETCHED);
    const about = { notice: notice(), isUnsaved: !history.isSaved };
    postMessage({ answer: reply, file: fetched && new Blob([fetched]), ...about });
    await saveTables().catch(console.error);
    postMessage({ notice: notice() });
  });
});
