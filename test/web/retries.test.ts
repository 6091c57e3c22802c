import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { call, Refused } from '../../web/services/api.js';
import { persist } from '../../web/services/stream.js';

let screen: AbortController;
const onFailure = vi.fn();
const post = () => persist(() => call('/id/moves', 'token', {}), screen.signal, onFailure);

beforeEach(() => {
  screen = new AbortController();
  onFailure.mockClear();
  vi.useFakeTimers({ now: 0 });
});
afterEach(() => vi.useRealTimers());

it('doubles its pause up to four seconds, until the server answers', async () => {
  const times: number[] = [];
  vi.spyOn(globalThis, 'fetch').mockImplementation(async () =>
    times.push(Date.now()) < 7 ? new Response('', { status: 503 }) : Response.json('taken'),
  );
  const answer = post();
  await vi.runAllTimersAsync();
  expect(await answer).toBe('taken');
  expect(times).toEqual([0, 250, 750, 1750, 3750, 7750, 11_750]);
  expect(onFailure).toHaveBeenCalledTimes(6);
});

it('asks again when an answer is cut short', async () => {
  const cut = new ReadableStream({ start: (body) => body.error(new TypeError('cut short')) });
  vi.spyOn(globalThis, 'fetch')
    .mockResolvedValueOnce(new Response(cut))
    .mockResolvedValueOnce(Response.json('taken'));
  const answer = post();
  await vi.runAllTimersAsync();
  expect(await answer).toBe('taken');
});

it('takes a refusal as final', async () => {
  vi.spyOn(globalThis, 'fetch').mockResolvedValue(Response.json({ error: 'no' }, { status: 409 }));
  await expect(post()).rejects.toBeInstanceOf(Refused);
  expect(onFailure).not.toHaveBeenCalled();
});

it('sends no more once it is not wanted', async () => {
  const fetch = vi.spyOn(globalThis, 'fetch').mockRejectedValue(new TypeError('Failed to fetch'));
  onFailure.mockImplementationOnce(() => screen.abort());
  const failure = post().catch((error: unknown) => error);
  await vi.runAllTimersAsync();
  expect(await failure).toEqual(new Error('the server cannot be reached'));
  expect(fetch).toHaveBeenCalledTimes(1);
});

it('gives an answer that was already on its way', async () => {
  vi.spyOn(globalThis, 'fetch').mockImplementation(async () => {
    screen.abort();
    return Response.json('taken');
  });
  expect(await post()).toBe('taken');
});
