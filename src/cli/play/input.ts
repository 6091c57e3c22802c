import { createInterface } from 'node:readline';
import { streamLines } from '../../node/io/lines.js';
import { isBlankOrComment } from '../batch.js';
import { outputTaken, print } from '../output.js';
import { TIME_UP, withinTime } from './clock.js';

/** Where typed lines come from: a person at a terminal, or a pipe. */
export interface Input {
  readonly isTerminal: boolean;
  /** Whether a line can come at all. */
  hasMore(): Promise<boolean>;
  /** `undefined` at the end of the input, or after Ctrl-C, and an empty line once `seconds` are up. */
  read(prompt: string, seconds?: number): Promise<string | undefined>;
  /** Leaves no key that brings back what has been typed. */
  forget(): void;
  close(): void;
}

function terminalInput(): Input {
  let opened: ReturnType<typeof open> | undefined;
  function open(): { terminal: ReturnType<typeof createInterface>; lines: AsyncIterator<string> } {
    const terminal = createInterface({ input: process.stdin, output: process.stdout });
    terminal.on('SIGINT', () => {
      process.exitCode = 130;
      terminal.close();
    });
    return { terminal, lines: terminal[Symbol.asyncIterator]() };
  }
  // The history, the undo list and the text that was cut all go with their interface.
  function forget(): void {
    opened?.terminal.close();
    opened = undefined;
  }
  return {
    isTerminal: true,
    hasMore: () => Promise.resolve(true),
    async read(prompt, seconds) {
      const { terminal, lines } = (opened ??= open());
      process.stdin.setRawMode(terminal.terminal);
      terminal.setPrompt(prompt);
      terminal.prompt();
      const line = await withinTime(seconds, lines.next());
      // Out of raw mode, Ctrl-C is a signal again, and stops the computer in mid-thought.
      process.stdin.setRawMode(false);
      if (line !== TIME_UP && !line.done) return line.value;
      print('');
      if (line !== TIME_UP) return undefined;
      // A line that is half typed is not the next player's.
      forget();
      return '';
    },
    forget,
    close: forget,
  };
}

function pipedInput(): Input {
  const lines = streamLines(process.stdin);
  let coming: Promise<string | undefined> | undefined;
  async function nextLine(): Promise<string | undefined> {
    for (;;) {
      const line = await lines.next();
      if (line.done) return undefined;
      if (!isBlankOrComment(line.value.text)) return line.value.text;
    }
  }
  const peek = (): Promise<string | undefined> => (coming ??= nextLine());
  return {
    isTerminal: false,
    hasMore: async () => (await peek()) !== undefined,
    async read(_prompt, seconds) {
      const line = await withinTime(seconds, outputTaken().then(peek));
      if (line === TIME_UP) return '';
      coming = undefined;
      return line;
    },
    forget: () => undefined,
    close: () => process.stdin.destroy(),
  };
}

export function openInput(): Input {
  return process.stdin.isTTY ? terminalInput() : pipedInput();
}
