import { existsSync, lstatSync, readlinkSync, realpathSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';

/** Where a path's own symbolic links lead. They must not go round in a circle. */
export function followLinks(path: string): string {
  if (!lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()) return path;
  return followLinks(resolve(realpathSync.native(dirname(path)), readlinkSync(path)));
}

/** As `realpath`, but the file and its folders need not be there yet. */
export function realPathOf(path: string): string {
  const target = followLinks(path);
  const folder = dirname(target);
  return existsSync(target) || folder === target
    ? realpathSync.native(target)
    : join(realPathOf(folder), basename(target));
}

/** A path that cannot be followed is the same only as itself. */
export function isSameFile(one: string, other: string): boolean {
  try {
    return realPathOf(one) === realPathOf(other);
  } catch {
    return one === other;
  }
}
