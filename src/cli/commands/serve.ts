import { SERVER_FOLDER } from '../../node/io/folders.js';
import { serve, type ServeOptions } from '../../server/serve.js';
import { messageOf, note, noteSkippedList } from '../output.js';

/** A log that cannot be written, as on a full disk, costs its lines and not the server. */
function outliveLog(): void {
  for (const stream of [process.stdout, process.stderr])
    stream.removeAllListeners('error').on('error', () => undefined);
}

export async function run(
  options: Omit<ServeOptions, 'data'> & { readonly data?: string },
): Promise<void> {
  const { data = SERVER_FOLDER, database } = options;
  outliveLog();
  const { here, elsewhere } = await serve(
    { ...options, data },
    { onFault: (fault) => note(messageOf(fault)), onSkippedList: noteSkippedList },
  );
  const lines = [
    `Gridwise is at ${here}`,
    elsewhere.length > 0
      ? `On another device, open ${elsewhere.join(' or ')}`
      : 'Only this machine can reach it. For other devices, use --host 0.0.0.0.',
    `Games are kept in ${database === undefined ? data : 'the database'}. Press Ctrl-C to stop.`,
  ];
  process.stdout.write(`${lines.join('\n')}\n`);
}
