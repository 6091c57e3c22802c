import { createEndpoint, proxy, transfer, wrap, type Remote } from 'comlink';
import { answerOf, workerFailed } from 'gridwise/internal';
import type { Ruleset } from 'gridwise/words';
import type { ListFile, ListInfo, WordsApi } from './words.worker.js';
import { failureOf } from './workers.js';

/** Each has its own copy of the list and of the tables, which a phone must have room for. */
const MOST_HELPERS = 4;

/** In seconds. A worker cannot answer while it compiles a large word list, or sets a puzzle. */
const PATIENCE = { loading: 120, loaded: 30 };
const MILLISECONDS_BETWEEN_PINGS = 1000;

export interface Equipment {
  readonly ruleset: Ruleset;
  /** The bundled list by default. */
  readonly own: ListFile | undefined;
}

interface Member {
  readonly worker: Worker;
  readonly api: Remote<WordsApi>;
  patience: number;
}

/** The workers that have one ruleset and word list loaded: a lead, and from the first search its helpers. */
export class Staff {
  readonly lead: Remote<WordsApi>;
  readonly list: Promise<ListInfo>;
  /** Set once they have been ended, or one has died. Every call then fails. */
  fault: Error | undefined;
  readonly #load: (member: Member, onShare?: (share: number) => void) => Promise<ListInfo>;
  readonly #members: Member[] = [];
  readonly #waiting = new Set<(error: Error) => void>();
  #hired: Promise<void> | undefined;

  constructor({ ruleset, own }: Equipment, onShare?: (share: number) => void) {
    this.#load = async (member, onLoad = () => undefined) => {
      const list = await this.watch(member.api.load(ruleset, own, proxy(onLoad))).catch(
        (error: unknown) => {
          this.dismiss(error as Error);
          throw error;
        },
      );
      member.patience = PATIENCE.loaded;
      return list;
    };
    const lead = this.#start();
    this.lead = lead.api;
    this.list = this.#load(lead, onShare);
  }

  /** The answer, unless a worker dies first. A browser may not tell of that, so they are pinged meanwhile. */
  async watch<Value>(answer: Promise<Value>): Promise<Value> {
    if (this.fault) throw this.fault;
    const ping = ({ api, patience }: Member): void =>
      void answerOf(this.#unlessDismissed(api.ping()), { patience }).catch((error: unknown) =>
        this.dismiss(error as Error),
      );
    const timer = setInterval(() => this.#members.forEach(ping), MILLISECONDS_BETWEEN_PINGS);
    return this.#unlessDismissed(answer).finally(() => clearInterval(timer));
  }

  hireHelpers(): Promise<void> {
    const hire = async (): Promise<void> => {
      // One core is left to the page, which would otherwise wait for one to draw.
      const length = Math.max(1, Math.min(MOST_HELPERS, navigator.hardwareConcurrency - 1));
      const helpers = Array.from({ length }, () => this.#start());
      await Promise.all(helpers.map((helper) => this.#load(helper)));
      const ports = await Promise.all(helpers.map(({ api }) => api[createEndpoint]()));
      await this.lead.hire(transfer(ports, ports));
    };
    return (this.#hired ??= this.watch(hire()));
  }

  dismiss(fault: Error = workerFailed('it was closed')): void {
    this.fault ??= fault;
    this.#members.forEach(({ worker }) => worker.terminate());
    this.#waiting.forEach((reject) => reject(fault));
  }

  #unlessDismissed<Value>(answer: Promise<Value>): Promise<Value> {
    return new Promise((resolve, reject) => {
      this.#waiting.add(reject);
      void answer.then(resolve, reject).finally(() => this.#waiting.delete(reject));
    });
  }

  #start(): Member {
    const worker = new Worker(new URL('./words.worker.ts', import.meta.url), { type: 'module' });
    failureOf(worker).catch((error: unknown) => this.dismiss(error as Error));
    const member = { worker, api: wrap<WordsApi>(worker), patience: PATIENCE.loading };
    this.#members.push(member);
    return member;
  }
}
