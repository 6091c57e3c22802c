import { fstatSync, writeFileSync, type BigIntStats } from 'node:fs';

export const STANDARD_OUTPUT = 1;
export const STANDARD_ERROR = 2;

export type StandardStream = typeof STANDARD_OUTPUT | typeof STANDARD_ERROR;

/** The standard stream that is open on this file, as for `/dev/stdout`. */
export function streamOpenOn(file: BigIntStats): StandardStream | undefined {
  return ([STANDARD_OUTPUT, STANDARD_ERROR] as const).find((stream) => {
    const { dev, ino } = fstatSync(stream, { bigint: true });
    return dev === file.dev && ino === file.ino;
  });
}

/** Throws if the stream is a file that takes only a part, which `process.stdout` would not notice. */
export function writeToStream(stream: StandardStream, content: string | Uint8Array): void {
  if (fstatSync(stream).isFile()) writeFileSync(stream, content);
  else (stream === STANDARD_OUTPUT ? process.stdout : process.stderr).write(content);
}
