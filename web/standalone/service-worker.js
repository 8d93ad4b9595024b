// Keeps one whole version for playing offline. Every file but the page has its hash in its name,
// so a page can only ever get files of its own version. Saves are in localStorage, out of reach from here.

// `extras` are files that only some players need. Each is kept once a page has asked for it.
const { version, files, extras } = {{release}};
const FAMILY = `lantern-ferry ${registration.scope} `;
const CACHE = FAMILY + version;
const PAGE = registration.scope;
const PATIENCE_MS = 3000;

const stem = (address) => address.split("/").pop().split(".")[0];

async function keepVersion() {
  const page = await fetch(PAGE + "index.html", { cache: "no-cache" });
  const text = await page.text();
  if (!text.includes(version)) throw new Error("The page is of another version: an upload is under way.");
  const cache = await caches.open(CACHE);
  const wanted = [...Object.entries(files), ...(await extrasInUse())];
  await Promise.all(wanted.map(([name, integrity]) => keepFile(cache, name, integrity)));
  await cache.put(PAGE, new Response(text, { headers: { "Content-Type": "text/html; charset=utf-8" } }));
  // At once, or a tab that is only ever reloaded would keep the old worker. Its pages still find their files.
  await skipWaiting();
}

// Those that an earlier version kept, whatever their hash was then.
async function extrasInUse() {
  const family = (await caches.keys()).filter((name) => name.startsWith(FAMILY));
  const requests = await Promise.all(family.map(async (name) => (await caches.open(name)).keys()));
  const stems = new Set(requests.flat().map((request) => stem(request.url)));
  return Object.entries(extras).filter(([name]) => stems.has(stem(name)));
}

// An update downloads only what has changed. The browser's cache may hold a host's stand-in for the file.
async function keepFile(cache, name, integrity) {
  const kept = await caches.match(name);
  const add = (options) => cache.add(new Request(name, { integrity, ...options }));
  await (kept ? cache.put(name, kept) : add().catch(() => add({ cache: "reload" })));
}

// A page of an earlier version knows it by another hash.
async function keepExtra(asked) {
  const extra = Object.entries(extras).find(([name]) => stem(name) === stem(asked));
  if (extra) await keepFile(await caches.open(CACHE), ...extra);
}

// Only when the one page that is open is of this version, and no later one is being stored.
async function dropOtherVersions() {
  const stale = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  const pages = await clients.matchAll();
  if (pages.length > 1 || registration.installing || registration.waiting) return;
  await Promise.all(stale.map((name) => caches.delete(name)));
}

async function newestPage(request) {
  const fresh = fetch(request);
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  const reply = await Promise.race([fresh, late]).catch(() => null);
  return reply?.ok ? reply : ((await caches.match(PAGE, { cacheName: CACHE })) ?? fresh);
}

async function keptFile(request) {
  return (await caches.match(request.url, { ignoreVary: true })) ?? fetch(request);
}

addEventListener("install", (event) => event.waitUntil(keepVersion()));
addEventListener("activate", (event) => event.waitUntil(clients.claim()));
addEventListener("message", (event) => {
  if (event.data.keep) event.waitUntil(keepExtra(event.data.keep));
  if (event.data.playing === version) event.waitUntil(dropOtherVersions());
});
addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const address = origin + pathname;
  if (address === PAGE || address === PAGE + "index.html") event.respondWith(newestPage(event.request));
  else if (address.startsWith(PAGE)) event.respondWith(keptFile(event.request));
});
