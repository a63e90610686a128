// Keeps the whole site for use offline. The build puts RELEASE and FILES above this, so a new release
// is a new script, which the browser then installs.

const MOST_WAIT_MS = 1500;

// Other sites may share the host.
const prefix = `sweepkit ${registration.scope} `;
const files = FILES.map((name) => new URL(name, registration.scope).href);

async function install() {
  const cache = await caches.open(prefix + RELEASE);
  await cache.addAll(files);
  await cache.add(new Request(registration.scope, { cache: "reload" }));
  await skipWaiting();
}

// The release before stays, as a page that is still open may yet ask for its parts.
async function activate() {
  const older = (await caches.keys()).filter(
    (name) => name.startsWith(prefix) && name !== prefix + RELEASE,
  );
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  await clients.claim();
  for (const client of await clients.matchAll()) client.postMessage(files);
}

// Every file but the page has its content in its name, so only the page can be out of date.
async function answer(request) {
  const { origin, pathname } = new URL(request.url);
  const isPage = `${origin}${pathname}`.replace(/index\.html$/, "") === registration.scope;
  if (!isPage) return (await caches.match(request, { ignoreVary: true })) ?? fetch(request);
  const cache = await caches.open(prefix + RELEASE);
  const stored = await cache.match(registration.scope, { ignoreVary: true });
  if (!stored) return fetch(request);
  // The stored page stands in for a host that fails, is down or does not answer.
  const fresh = fetch(request).then(
    (response) => (response.status < 400 ? response : stored),
    () => stored,
  );
  const late = new Promise((resolve) => setTimeout(resolve, MOST_WAIT_MS, stored));
  return Promise.race([fresh, late]);
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(activate()));
addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
