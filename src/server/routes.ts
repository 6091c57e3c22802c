import type { HttpBindings } from '@hono/node-server';
import { Hono, type Context } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { except } from 'hono/combine';
import { streamSSE } from 'hono/streaming';
import { finished } from 'node:stream/promises';
import type { GenericSchema } from 'valibot';
import type { Audience } from './Audience.js';
import { GameFault } from './GameFault.js';
import type { Host } from './Host.js';
import { LARGEST_BODY_BYTES, type Limits } from './Limits.js';
import { isLoopback } from './listen.js';
import { Refusal } from './Refusal.js';
import { INVITE, JOIN, MOVE, NEW_GAME, readBody } from './requests.js';
import { invitedSeat, seatOf, type Table } from './table.js';
import { viewOf } from './view.js';

interface Env {
  Bindings: HttpBindings;
}

export interface Services {
  readonly host: Host;
  readonly audience: Audience;
  readonly limits: Limits;
  /** The rulesets that a word game may have. */
  readonly rules: readonly string[];
  /** Where other devices reach this server. */
  readonly elsewhere: () => string | undefined;
  readonly behindProxy: boolean;
  readonly onFault: (error: unknown) => void;
}

function tokenOf({ req }: Context<Env>): string {
  const token = /^Bearer +(\S+)$/i.exec(req.header('Authorization') ?? '')?.[1];
  if (token) return token;
  throw new Refusal(401, 'no-token', 'this needs the header "Authorization: Bearer TOKEN"');
}

function viewerOf(context: Context<Env>, table: Table): number | null {
  return context.req.header('Authorization') === undefined ? null : seatOf(table, tokenOf(context));
}

function isSmall({ req }: Context<Env>): boolean {
  return Number(req.header('Content-Length') ?? Infinity) <= LARGEST_BODY_BYTES;
}

async function bodyOf<Body>(
  { req }: Context<Env>,
  schema: GenericSchema<unknown, Body>,
): Promise<Body> {
  return readBody(schema, await req.text());
}

export function routes(services: Services): Hono<Env> {
  const { host, audience, limits, rules, elsewhere, behindProxy, onFault } = services;
  const app = new Hono<Env>();

  /** The proxy adds the last entry. Any before it are the caller's own word. */
  function addressOf({ req, env }: Context<Env>): string {
    const forwarded = behindProxy ? req.header('X-Forwarded-For')?.split(',').at(-1) : undefined;
    return forwarded?.trim() ?? env.incoming.socket.remoteAddress ?? '';
  }

  app.onError((error, context) => {
    if (!(error instanceof Refusal)) {
      // A caller who broke off in the middle of a body is no fault of the server's.
      if (!context.env.incoming.errored) onFault(error);
      const message =
        error instanceof GameFault && error.isDamage
          ? "the server's copy of this game is damaged, or from a newer version; its log says more"
          : 'the server could not read or store the game; try again';
      return context.json({ error: message, code: 'server-fault' }, 503);
    }
    if (error.status === 401) context.header('WWW-Authenticate', 'Bearer');
    if (error.retrySeconds) context.header('Retry-After', String(error.retrySeconds));
    return context.json({ error: error.message, code: error.code }, error.status);
  });

  app.use('/api/*', async (context: Context<Env>, next) => {
    context.header('Cache-Control', 'no-store');
    context.header('X-Content-Type-Options', 'nosniff');
    await limits.countRequest(addressOf(context));
    await next();
  });

  const limitBody = bodyLimit({
    maxSize: LARGEST_BODY_BYTES,
    onError() {
      throw new Refusal(413, 'too-large', `a body may have at most ${LARGEST_BODY_BYTES} bytes`);
    },
  });
  // The limit makes a web stream of each body that it sees, at a tenth of the cost of a move.
  app.post('/api/*', except(isSmall, limitBody));

  app.post('/api/games', async (context) => {
    const terms = await bodyOf(context, NEW_GAME);
    await limits.countGame(addressOf(context));
    return context.json(await host.create(terms), 201);
  });

  app.post('/api/games/:id/join', async (context) => {
    return context.json(await host.join(context.req.param('id'), await bodyOf(context, JOIN)));
  });

  app.post('/api/games/:id/invite', async (context) => {
    const { invite } = await bodyOf(context, INVITE);
    return context.json({ seat: invitedSeat(await host.look(context.req.param('id')), invite) });
  });

  app.delete('/api/games/:id', async (context) => {
    await host.withdraw(context.req.param('id'), tokenOf(context));
    return context.body(null, 204);
  });

  app.get('/api/games/:id', async (context) => {
    const table = await host.look(context.req.param('id'));
    return context.json(viewOf(table, viewerOf(context, table), Date.now()));
  });

  app.post('/api/games/:id/moves', async (context) => {
    const token = tokenOf(context);
    const table = await host.move(context.req.param('id'), token, await bodyOf(context, MOVE));
    return context.json(viewOf(table, seatOf(table, token), Date.now()));
  });

  app.post('/api/games/:id/rematch', async (context) => {
    const token = tokenOf(context);
    await limits.countGame(addressOf(context));
    return context.json(await host.rematch(context.req.param('id'), token));
  });

  app.get('/api/games/:id/events', async (context) => {
    const table = await host.look(context.req.param('id'));
    const seat = viewerOf(context, table);
    const uncount = limits.countStream(addressOf(context), table.id, seat);
    const { outgoing } = context.env;
    // Or nginx would hold the events back.
    context.header('X-Accel-Buffering', 'no');
    const response = streamSSE(context, async (stream) => {
      const leave = audience.admit(table.id, { seat, stream, hangUp: () => outgoing.destroy() });
      await finished(outgoing).catch(() => undefined);
      leave();
      uncount();
    });
    // It has put `no-cache` there, under which a browser keeps the rack on disk.
    response.headers.set('Cache-Control', 'no-store');
    return response;
  });

  app.notFound((context) =>
    context.json({ error: 'there is no such route', code: 'no-route' }, 404),
  );

  // On a static host this is a file, which offers nothing.
  app.get('/server.json', (context) => {
    const isHere = !behindProxy && isLoopback(addressOf(context));
    context.header('Cache-Control', 'no-store');
    return context.json({ rules, address: isHere ? elsewhere() : undefined });
  });
  return app;
}
