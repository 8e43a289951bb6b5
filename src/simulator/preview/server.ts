import { once } from 'node:events';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import { text } from 'node:stream/consumers';
import { pageFile } from '../page-files';
import { page } from './page';
import type { Session } from './session';

const MAX_FORM_BYTES = 10 * 2 ** 20;

const HEADERS = {
  'Cache-Control': 'no-store',
  'Content-Security-Policy':
    "default-src 'none'; script-src 'self'; style-src 'self' 'unsafe-inline'; img-src data:; form-action 'self'; frame-ancestors 'none'",
  'X-Content-Type-Options': 'nosniff',
};

/** Serves the page on the loopback address only. Port 0 takes any free one. */
export async function servePreview(session: Session, port: number): Promise<Server> {
  const server = createServer((request, response) => {
    answer(session, request, response).catch((error: Error) => {
      console.error(error);
      reply(response, 500, error.message);
    });
  });
  await once(server.listen(port, '127.0.0.1'), 'listening');
  return server;
}

async function answer(session: Session, request: IncomingMessage, response: ServerResponse): Promise<void> {
  if (!isFromOwnPage(request)) return reply(response, 403, 'The preview answers only its own page, at 127.0.0.1.');
  const { method, url = '', headers } = request;
  if (url !== '/') {
    const file = pageFile(url.replace(/^\/(?:compose\/)?/, ''));
    return file ? reply(response, 200, file.body, file.contentType) : reply(response, 404, 'The preview is at /.');
  }
  if (method !== 'POST') {
    reply(response, 200, page(session).markup, 'text/html');
    session.toast = undefined;
  } else if (Number(headers['content-length']) <= MAX_FORM_BYTES) {
    session.submit(new URLSearchParams(await text(request)));
    response.writeHead(303, { Location: '/' }).end();
  } else {
    reply(response, 413, 'The preview takes forms of a stated length, up to 10 MB. Go back and shorten the draft.');
  }
}

/** The page may show the user's own mail, so another site must neither post to it nor read it under a name of its own. */
function isFromOwnPage({ headers: { host = '', origin } }: IncomingMessage): boolean {
  return /^(127\.0\.0\.1|localhost)(:\d+)?$/.test(host) && (origin === undefined || origin === `http://${host}`);
}

function reply(response: ServerResponse, status: number, body: string, type = 'text/plain'): void {
  response.writeHead(status, { ...HEADERS, 'Content-Type': `${type}; charset=utf-8` }).end(body);
}
