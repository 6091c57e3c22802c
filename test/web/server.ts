import { spawn } from 'node:child_process';
import { once } from 'node:events';

/** Starts the built `gridwise web` on a free port. */
export async function startServer() {
  const child = spawn(process.execPath, ['dist/cli/main.cjs', 'web', '--port', '0', '--no-open']);
  const [output] = await once(child.stdout, 'data');
  const address: string = /http:\S+/.exec(String(output))![0];
  return { address, stop: () => child.kill() };
}
