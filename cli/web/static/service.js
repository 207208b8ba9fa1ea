// Keeps the site for offline use. The build puts `self.release`, its version and files, above this.

const { scope } = self.registration;
const CACHE = `${scope} ${self.release.version}`;
const KEPT = 2; // versions, since a page of the one before may still be open

async function download(path) {
  const url = new URL(path, scope);
  const isVersioned = path.includes("/");
  const known = isVersioned && (await caches.match(url));
  const response = known || (await fetch(url, { cache: isVersioned ? "default" : "reload" }));
  if (!response.ok) throw new Error(`${path}: ${response.status}`);
  if (path !== "index.html") return [url, response];
  const page = await response.text();
  if (!page.includes(self.release.version)) throw new Error("the host is between two versions");
  return [url, new Response(page, { headers: { "Content-Type": "text/html; charset=utf-8" } })];
}

async function install() {
  const responses = await Promise.all(self.release.files.map(download));
  const cache = await caches.open(CACHE);
  await Promise.all(responses.map(([url, response]) => cache.put(url, response)));
  await self.skipWaiting();
}

async function activate() {
  const older = (await caches.keys()).filter((one) => one.startsWith(`${scope} `) && one !== CACHE);
  await Promise.all(older.slice(0, 1 - KEPT).map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function respond(request) {
  const address = request.url.replace(/[?#].*/, "");
  const url = address === scope ? `${scope}index.html` : address;
  return (
    (await caches.match(url, { cacheName: CACHE })) ?? (await caches.match(url)) ?? fetch(request)
  );
}

/** A file from the share sheet waits in a cache, until the page that then opens has taken it. */
async function receive(request) {
  await (await caches.open("shared")).put(`${scope}shared`, new Response(await request.formData()));
  return Response.redirect(`${scope}?shared`, 303);
}

addEventListener("install", (event) => {
  // Where a browser can, it takes this version's many small files from the cache without asking us.
  const condition = { urlPattern: `${scope}${self.release.version}/*`, requestMethod: "GET" };
  event.addRoutes?.({ condition, source: { cacheName: CACHE } }).catch(() => null);
  event.waitUntil(install());
});
addEventListener("activate", (event) => event.waitUntil(activate()));
addEventListener("fetch", (event) => {
  if (event.request.method === "GET") event.respondWith(respond(event.request));
  else if (event.request.url === `${scope}shared`) event.respondWith(receive(event.request));
});
