import type { IncomingMessage, ServerResponse } from 'node:http';
import compression from 'compression';

/** The package's types ask for Express, and its code for no more than this. */
type Middleware = (request: IncomingMessage, response: ServerResponse, next: () => void) => void;

/** Compresses the page that `next` sends. A word list has no type that says it would shrink. */
export const compressing = compression({
  // A range counts the bytes of the file as it is.
  filter: (request, response) =>
    response.statusCode === 200 &&
    (request.url.includes('.kwg') || compression.filter(request, response)),
}) as unknown as Middleware;
