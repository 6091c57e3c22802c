// Keeps the app for offline use. It never skips waiting, so a new version starts only once every
// tab of the old one is closed, and no game is interrupted.
declare const self: ServiceWorkerGlobalScope;

/** Filled in by the build. */
declare const FILES: {
  readonly version: string;
  readonly shell: string[];
  readonly words: string[];
};

// Two copies of the app may share an origin.
const PREFIX = `gridwise ${self.registration.scope} `;
const SHELL = `${PREFIX}shell ${FILES.version}`;
const WORDS = `${PREFIX}words ${FILES.version}`;

async function ownCaches(): Promise<string[]> {
  return (await caches.keys()).filter((name) => name.startsWith(PREFIX));
}

async function keepWords(): Promise<void> {
  const cache = await caches.open(WORDS);
  if ((await cache.keys()).length === 0) await cache.addAll(FILES.words);
}

async function install(): Promise<void> {
  const hadWords = (await ownCaches()).some((name) => name.startsWith(`${PREFIX}words`));
  await (
    await caches.open(SHELL)
  ).addAll(FILES.shell.map((url) => new Request(url, { cache: 'no-cache' })));
  if (hadWords) await keepWords();
}

async function activate(): Promise<void> {
  const outdated = (await ownCaches()).filter((name) => name !== SHELL && name !== WORDS);
  await Promise.all(outdated.map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function answer(request: Request): Promise<Response> {
  const url = request.url.replace(/[?#].*/, '').replace(/\/index\.html$/, '/');
  const kept = (cacheName: string): Promise<Response | undefined> =>
    caches.match(url, { cacheName, ignoreVary: true });
  return (await kept(SHELL)) ?? (await kept(WORDS)) ?? fetch(request);
}

self.addEventListener('install', (event) => event.waitUntil(install()));
self.addEventListener('activate', (event) => event.waitUntil(activate()));
self.addEventListener('fetch', (event) => event.respondWith(answer(event.request)));
// The page sends its one message once a word game has been opened.
self.addEventListener('message', (event) => event.waitUntil(keepWords()));

export {};
