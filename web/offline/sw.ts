// Keeps the app for offline use. It never skips waiting, so a new version starts only once every
// tab of the old one is closed, and no game is interrupted.
declare const self: ServiceWorkerGlobalScope;

/** Filled in by the build. */
declare const FILES: {
  readonly version: string;
  readonly shell: string[];
  readonly words: string[];
  /** The bundled word lists, such as `assets/french-HASH.kwg`. */
  readonly lists: string[];
  /** Kept with the English list. */
  readonly definitions: string[];
};

// Two copies of the app may share an origin.
const PREFIX = `gridwise ${self.registration.scope} `;
const SHELL = `${PREFIX}shell ${FILES.version}`;
const WORDS = `${PREFIX}words ${FILES.version}`;

async function ownCaches(): Promise<string[]> {
  return (await caches.keys()).filter((name) => name.startsWith(PREFIX));
}

function listIn(url: string): string {
  return /\/([a-z]+)-[^/]*\.kwg$/.exec(url)?.[1] ?? '';
}

/** Fetches those that the cache lacks. */
async function keep(cacheName: string, wanted: readonly string[]): Promise<void> {
  const cache = await caches.open(cacheName);
  const kept = await Promise.all(wanted.map((url) => cache.match(url, { ignoreVary: true })));
  const missing = wanted.filter((_, index) => !kept[index]);
  await cache.addAll(missing.map((url) => new Request(url, { cache: 'no-cache' })));
}

/** Keeps the word engine, and these of the lists. */
async function keepWords(lists: readonly unknown[]): Promise<void> {
  await keep(WORDS, [...FILES.words, ...FILES.lists.filter((url) => lists.includes(listIn(url)))]);
  if (lists.includes('english')) await keep(WORDS, FILES.definitions);
}

async function install(): Promise<void> {
  const older = (await ownCaches()).filter((name) => name.startsWith(`${PREFIX}words`));
  await keep(SHELL, FILES.shell);
  const had = await Promise.all(older.map(async (name) => (await caches.open(name)).keys()));
  if (older.length > 0) await keepWords(had.flat().map(({ url }) => listIn(url)));
}

async function activate(): Promise<void> {
  const outdated = (await ownCaches()).filter((name) => name !== SHELL && name !== WORDS);
  await Promise.all(outdated.map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function answer(request: Request): Promise<Response> {
  const url = request.url.replace(/[?#].*/, '').replace(/\/index\.html$/, '/');
  // A host that is out of reach is no fault here: the app goes on as it does on a static one.
  if (url.endsWith('/server.json')) return fetch(request).catch(() => new Response('{}'));
  const kept = (cacheName: string): Promise<Response | undefined> =>
    caches.match(url, { cacheName, ignoreVary: true });
  return (await kept(SHELL)) ?? (await kept(WORDS)) ?? fetch(request);
}

self.addEventListener('install', (event) => event.waitUntil(install()));
self.addEventListener('activate', (event) => event.waitUntil(activate()));
self.addEventListener('fetch', (event) => {
  // A game's stream lasts longer than a browser lets this worker live.
  if (!event.request.url.startsWith(`${self.registration.scope}api/`))
    event.respondWith(answer(event.request));
});
// The page sends `null` as it opens, and the name of a list once a word screen has opened that.
self.addEventListener('message', (event) => {
  const work = event.data === null ? keep(SHELL, FILES.shell) : keepWords([event.data]);
  // With no connection, the next visit tries again.
  event.waitUntil(work.catch(() => undefined));
});

export {};
