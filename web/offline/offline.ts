// offline.js: the service worker, which keeps one whole version of the site. A newer one takes over only when
// every tab of the older has closed, so a page never meets another version's engine.
declare const self: ServiceWorkerGlobalScope;
declare const FILES: string[];
declare const DIGEST: string;

/** One host may hold several copies of the site, each under its own path. */
const OWN = `fray ${self.registration.scope} `;
const CURRENT = OWN + DIGEST;

async function keepFiles(): Promise<void> {
  const cache = await caches.open(CURRENT);
  await cache.addAll(FILES.map((file) => new Request(file, { cache: "no-cache" })));
}

async function takeOver(): Promise<void> {
  for (const name of await caches.keys())
    if (name.startsWith(OWN) && name !== CURRENT) await caches.delete(name);
  await self.clients.claim();
}

async function answer(request: Request): Promise<Response> {
  const url = new URL(request.url);
  url.pathname = url.pathname.replace(/\/index\.html$/, "/");
  return (await caches.match(url, { cacheName: CURRENT, ignoreSearch: true })) ?? fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(keepFiles()));
self.addEventListener("activate", (event) => event.waitUntil(takeOver()));
self.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));

export {};
