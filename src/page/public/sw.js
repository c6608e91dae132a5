// Keeps the page itself, so that it can open and say that the speaker is out of reach. It never keeps the speaker's data.
const SHELL = "shell";

async function keep(key, response) {
  const cache = await caches.open(SHELL);
  const old = await cache.match(key);
  // Another front page means another build, whose files have other names.
  if (key === "/" && old && (await old.text()) !== (await response.clone().text()))
    await Promise.all((await cache.keys()).map((each) => cache.delete(each)));
  await cache.put(key, response);
}

async function freshOrKept(request, key) {
  try {
    const response = await fetch(request);
    // A browser that has no room for it must still show it.
    if (response.ok) await keep(key, response.clone()).catch(() => {});
    return response;
  } catch {
    return (await caches.match(key, { ignoreVary: true })) ?? Response.error();
  }
}

self.addEventListener("install", () => self.skipWaiting());
self.addEventListener("fetch", (event) => {
  const { pathname } = new URL(event.request.url);
  if (pathname === "/" || pathname.startsWith("/assets/")) event.respondWith(freshOrKept(event.request, pathname));
});
