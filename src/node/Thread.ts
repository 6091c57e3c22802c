import { MessageChannel, Worker } from 'node:worker_threads';
import { wrap } from 'comlink';
import { workerFailed } from '../core/waiting.js';
import { GridwiseError } from '../input/errors.js';
import type { Answer, Role } from './roles.js';

/** Room for a thread's newest objects. The default is four times this, and is no faster. */
const GARBAGE_MEGABYTES = 12;

interface Running {
  readonly worker: Worker;
  readonly call: (request: unknown) => Promise<Answer>;
  /** Rejects each request that is not yet answered. */
  readonly waiting: Set<(error: Error) => void>;
}

/** A worker thread that answers requests. It starts at the first, and again after it has died or been closed. */
export class Thread {
  readonly #role: Role;
  #running: Running | undefined;

  constructor(role: Role) {
    this.#role = role;
  }

  readonly ask = async (request: unknown): Promise<unknown> => {
    const running = this.#running ?? this.#start();
    const { worker, call, waiting } = running;
    let fail: (error: Error) => void = () => undefined;
    // Only a thread that has work to do keeps the process alive.
    worker.ref();
    try {
      const answer = await new Promise<Answer>((resolve, reject) => {
        waiting.add((fail = reject));
        call(request).then(resolve, reject);
      });
      if ('value' in answer) return answer.value;
      throw new GridwiseError(answer.code, answer.message);
    } finally {
      waiting.delete(fail);
      // One that is being closed must hold on, or the process could end before `close` does.
      if (waiting.size === 0 && this.#running === running) worker.unref();
    }
  };

  async close(): Promise<void> {
    const worker = this.#running?.worker;
    this.#running = undefined;
    await worker?.terminate();
  }

  #start(): Running {
    const { port1: near, port2: far } = new MessageChannel();
    const worker = new Worker(new URL('../node/worker.js', import.meta.url), {
      workerData: { role: this.#role, port: far },
      transferList: [far],
      // Flags meant for the main script, such as --input-type, would stop a worker from loading.
      execArgv: [],
      resourceLimits: { maxYoungGenerationSizeMb: GARBAGE_MEGABYTES },
    });
    const running: Running = {
      worker,
      call: wrap<(request: unknown) => Answer>(near),
      waiting: new Set(),
    };
    this.#running = running;
    near.unref();
    const end = (cause: string): void => {
      if (this.#running === running) this.#running = undefined;
      running.waiting.forEach((reject) => reject(workerFailed(cause)));
    };
    worker.on('error', (error) => end(String(error)));
    worker.on('exit', (code) => end(`it exited with code ${code}`));
    return running;
  }
}
