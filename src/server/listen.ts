import { once } from 'node:events';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import { GridwiseError } from '../index.js';
import { quote } from '../input/text.js';
import { systemCode } from '../node/io/files.js';

export const LOOPBACK = '127.0.0.1';

/** A request here is small, so one that takes longer to arrive only holds a connection. */
const REQUEST_MILLISECONDS = 20_000;

/** Longer than the 2 minutes for which Caddy keeps a connection, or it would use one as we close it. */
const IDLE_MILLISECONDS = 130_000;

/** Where a server can be reached. */
export interface Addresses {
  readonly here: string;
  /** From other devices. There is none if it listens on loopback alone. */
  readonly elsewhere: readonly string[];
}

export const isLoopback = (address: string): boolean => /^(::ffff:)?127\.|^::1$/.test(address);

function addressesOf({ address, port }: AddressInfo): Addresses {
  const urlOf = (host: string): string =>
    `http://${host.includes(':') ? `[${host}]` : host}:${port}/`;
  if (address !== '0.0.0.0' && address !== '::')
    return { here: urlOf(address), elsewhere: isLoopback(address) ? [] : [urlOf(address)] };
  const isHome = (host: string): number => Number(host.startsWith('192.168.'));
  const hosts = Object.values(networkInterfaces())
    .flatMap((each = []) => each.filter(({ family, internal }) => family === 'IPv4' && !internal))
    .map((each) => each.address)
    .sort((a, b) => isHome(b) - isHome(a));
  return { here: urlOf(LOOPBACK), elsewhere: hosts.map(urlOf) };
}

/** Port 0 takes any that is free. */
export async function listen(
  answer: RequestListener,
  host: string,
  port: number,
): Promise<Addresses> {
  const server = createServer(
    { requestTimeout: REQUEST_MILLISECONDS, keepAliveTimeout: IDLE_MILLISECONDS },
    answer,
  );
  try {
    await once(server.listen(port, host), 'listening');
  } catch (error) {
    const code = systemCode(error);
    if (code !== 'EADDRINUSE' && code !== 'EACCES')
      throw new GridwiseError('bad-host', `${quote(host)} is not an address of this machine`);
    const cause = code === 'EADDRINUSE' ? 'is already in use' : 'may not be used';
    throw new GridwiseError('bad-port', `port ${port} ${cause}; choose another with --port`);
  }
  return addressesOf(server.address() as AddressInfo);
}
