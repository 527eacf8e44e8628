// The service worker. It keeps the offline page and its styles, and nothing of any game.
const OFFLINE = "{% url 'offline' %}";
const STYLES = "{% static 'css/app.css' %}";
// A new release or language changes this name, so the browser installs the worker again.
const CACHE = "{% get_current_language as language %}{{ language }} {% get_static_prefix %}";

async function keepOfflinePage() {
  await (await caches.open(CACHE)).addAll([OFFLINE, STYLES]);
  await self.skipWaiting();
}

async function takeOver() {
  for (const name of await caches.keys()) if (name !== CACHE) await caches.delete(name);
  await self.clients.claim();
}

self.addEventListener("install", (event) => event.waitUntil(keepOfflinePage()));
self.addEventListener("activate", (event) => event.waitUntil(takeOver()));

self.addEventListener("fetch", (event) => {
  const { request } = event;
  const fetchOr = (kept) => event.respondWith(fetch(request).catch(() => caches.match(kept, { ignoreVary: true })));
  // A form that could not be sent is left to the browser, which offers to send it again.
  if (request.mode === "navigate" && request.method === "GET") fetchOr(OFFLINE);
  else if (request.url === location.origin + STYLES) fetchOr(STYLES);
});

/** Safari ends a subscription whose push shows nothing, so even an unreadable one is shown. */
function noticeIn(push) {
  try {
    return push.data.json() ?? {};
  } catch {
    return {};
  }
}

self.addEventListener("push", (event) => {
  const { title, body, url } = noticeIn(event);
  const options = { body, data: url, icon: "{% static 'app/icon-192.png' %}", badge: "{% static 'app/badge.png' %}" };
  event.waitUntil(self.registration.showNotification(title || "{% translate 'Grimuar' %}", options));
});

/** A window that shows another page is left alone: it may hold unsent text. */
async function show(link) {
  const { pathname, search, hash } = new URL(link || "/", location.origin);
  const url = location.origin + pathname + search + hash;
  const open = (await self.clients.matchAll({ type: "window" })).find((each) => each.url === url);
  return open ? open.focus() : self.clients.openWindow(url);
}

self.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(show(event.notification.data));
});
