// A chunk of its own, so that only someone with a zip file has to fetch this package.
import { BlobReader, configure, ZipReader } from '@zip.js/zip.js/lib/zip-core-native.js';
import { recordsInZip, type Found } from 'gridwise/internal';

configure({ useWebWorkers: false });

export function recordsInZipFile(path: string, file: File): Promise<Found[]> {
  return recordsInZip(path, new ZipReader(new BlobReader(file)).getEntries());
}
