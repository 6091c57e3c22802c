import type { RequestListener } from 'node:http';
import { setFlagsFromString } from 'node:v8';
import { getRequestListener } from '@hono/node-server';
import { Audience } from './Audience.js';
import { Host } from './Host.js';
import { Limits, type LimitOptions } from './Limits.js';
import { listen, type Addresses } from './listen.js';
import { compressing } from './compression.js';
import { sendPage } from './pages.js';
import { routes } from './routes.js';
import { Rulebook } from './Rulebook.js';
import { openFileStore } from './stores/files.js';
import { openPostgresStore } from './stores/postgres.js';

export interface ServeOptions extends LimitOptions {
  readonly host: string;
  readonly port: number;
  /** A folder, which is used if there is no `database`. */
  readonly data: string;
  readonly database?: string;
  readonly maxGames: number;
  readonly behindProxy?: boolean;
}

export interface Log {
  readonly onFault: (error: unknown) => void;
  readonly onSkippedList: (fault: Error) => void;
}

const SWEEP_MILLISECONDS = 3_600_000;
const ROUTED = /^\/(api|server\.json)([/?]|$)/;

/** Serves the app and its games until the process ends, which it may do at any moment. */
export async function serve(
  options: ServeOptions,
  { onFault, onSkippedList }: Log,
): Promise<Addresses> {
  const { database, data, behindProxy = false } = options;
  // Or V8 lets garbage grow to several times the size of the games before it collects any.
  setFlagsFromString('--heap-growing-percent=60');
  const rulebook = new Rulebook(onSkippedList);
  const store = await (database === undefined ? openFileStore(data) : openPostgresStore(database));
  const host = new Host(store, rulebook, options.maxGames, onFault);
  const audience = new Audience(host, onFault);
  const app = routes({
    host,
    audience,
    limits: new Limits(options),
    rules: rulebook.offered,
    elsewhere: () => addresses.elsewhere.at(0),
    behindProxy,
    onFault,
  });
  const route = getRequestListener(app.fetch);
  const answer: RequestListener = (request, response) => {
    if (ROUTED.test(request.url ?? '')) void route(request, response);
    else compressing(request, response, () => sendPage(request, response));
  };

  async function open(): Promise<Addresses> {
    await store.watch((id) => audience.refresh(id));
    return listen(answer, options.host, options.port);
  }
  const addresses = await open().catch(async (error: unknown) => {
    await store.close();
    throw error;
  });
  const sweep = (): void => void store.sweep(Date.now()).catch(onFault);
  sweep();
  setInterval(sweep, SWEEP_MILLISECONDS).unref();
  return addresses;
}
