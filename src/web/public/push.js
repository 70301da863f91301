// Part of the service worker: shows the server's push messages, and opens their game. See src/protocol/push.ts.

const pages = () => self.clients.matchAll({ type: "window" });

self.addEventListener("push", (event) => {
  const { title, body, route } = event.data.json();
  const options = { body, tag: route, renotify: true, icon: "icon-192.png", data: route };
  event.waitUntil(self.registration.showNotification(title, options));
});

async function openRoute(route) {
  const url = new URL(`#${route}`, self.registration.scope).href;
  // Another tab may be in the middle of a game, and is left as it is.
  const there = (await pages()).find((page) => page.url === url);
  await (there ? there.focus() : self.clients.openWindow(url));
}

self.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(openRoute(event.notification.data));
});
