import { checkWritable } from '../node/io/write.js';
import { printAside } from './output.js';

/** Call before the work whose result `writeWhole` will put there. `-` is standard output. */
export function prepareOutput(path: string, mayOverwrite?: boolean): void {
  if (path === '-') printAside();
  else checkWritable(path, mayOverwrite);
}
