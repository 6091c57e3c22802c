import ipaddr from 'ipaddr.js';
import { RateLimiterMemory, type RateLimiterRes } from 'rate-limiter-flexible';
import { counted } from '../input/text.js';
import { Refusal } from './Refusal.js';

export interface LimitOptions {
  /** Requests a minute from one address. */
  readonly rate: number;
  readonly maxStreams: number;
}

export const LARGEST_BODY_BYTES = 4096;

/** The spectators of a game count as one seat, so that they cannot crowd its players out. */
const STREAMS_A_SEAT = 32;

/** An address may begin one game an hour, and hold one stream, for each so many of `rate`. */
const REQUESTS_A_SHARE = 20;

/** Whoever has one IPv6 address has its whole /64. Some proxies write a port after the address. */
function callerAt(written: string): string {
  const address = written.replace(/^\[(.*)\](?::\d+)?$|^([\d.]+):\d+$/, '$1$2');
  if (!address.includes(':') || !ipaddr.isValid(address)) return address;
  const parsed = ipaddr.process(address);
  return parsed instanceof ipaddr.IPv6 ? parsed.parts.slice(0, 4).join(':') : parsed.toString();
}

async function spend(
  limiter: RateLimiterMemory,
  address: string,
  what: string,
  period: string,
): Promise<void> {
  await limiter.consume(callerAt(address)).catch((refusal: unknown) => {
    const seconds = Math.ceil((refusal as RateLimiterRes).msBeforeNext / 1000);
    const message = `an address may make ${counted(limiter.points, what)} ${period}; try again in ${counted(seconds, 'second')}`;
    throw new Refusal(429, 'too-many-requests', message, seconds);
  });
}

/** What one process allows its callers. Each method throws a refusal for one that is over. */
export class Limits {
  readonly #requests: RateLimiterMemory;
  readonly #games: RateLimiterMemory;
  readonly #maxStreams: number;
  readonly #share: number;
  readonly #streams = new Map<string, number>();

  constructor({ rate, maxStreams }: LimitOptions) {
    this.#share = Math.ceil(rate / REQUESTS_A_SHARE);
    this.#requests = new RateLimiterMemory({ points: rate, duration: 60 });
    this.#games = new RateLimiterMemory({ points: this.#share, duration: 3600 });
    this.#maxStreams = maxStreams;
  }

  countRequest(address: string): Promise<void> {
    return spend(this.#requests, address, 'request', 'a minute');
  }

  countGame(address: string): Promise<void> {
    return spend(this.#games, address, 'game', 'an hour');
  }

  /** Gives what to call when the stream closes. */
  countStream(address: string, id: string, seat: number | null): () => void {
    const limits = [
      { key: 'all', most: this.#maxStreams, holder: 'this server' },
      { key: `from ${callerAt(address)}`, most: this.#share, holder: 'an address' },
      { key: `${id} ${String(seat)}`, most: STREAMS_A_SEAT, holder: 'a seat of a game' },
    ];
    const streams = this.#streams;
    const full = limits.find(({ key, most }) => (streams.get(key) ?? 0) >= most);
    if (full) {
      const message = `${full.holder} may have at most ${counted(full.most, 'stream')} open`;
      throw new Refusal(429, 'too-many-streams', message);
    }
    const add = (change: number): void => {
      for (const { key } of limits) {
        const count = (streams.get(key) ?? 0) + change;
        if (count > 0) streams.set(key, count);
        else streams.delete(key);
      }
    };
    add(1);
    return () => add(-1);
  }
}
