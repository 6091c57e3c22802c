import type { IncomingMessage, ServerResponse } from 'node:http';
import { fileURLToPath } from 'node:url';
import send from 'send';

const APP_FOLDER = fileURLToPath(new URL('../web', import.meta.url));

const HEADERS = new Map([
  ['Cache-Control', 'no-cache'],
  ['X-Content-Type-Options', 'nosniff'],
  // The rest of the policy is in the page. Workers take theirs from here.
  [
    'Content-Security-Policy',
    "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; frame-ancestors 'none'",
  ],
]);

/** Send's answers to a path that is malformed, or leads out of the folder. */
const BAD_PATH_STATUSES = [400, 403];

/** Answers with a file of the built app. */
export function sendPage(request: IncomingMessage, response: ServerResponse): void {
  const [path] = (request.url ?? '').split('?');
  response.setHeaders(HEADERS);
  send(request, path, { root: APP_FOLDER, extensions: ['html'] })
    .on('error', ({ status }: { status: number }) => {
      if (response.headersSent) response.destroy();
      else {
        const shown = BAD_PATH_STATUSES.includes(status) ? 404 : status;
        response.writeHead(shown, { 'Content-Length': 0 }).end();
      }
    })
    .pipe(response);
}
