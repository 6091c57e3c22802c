// A bundle of its own, so that only a command that meets a zip file has to read this package.
export { BlobReader, configure, ZipReader } from '@zip.js/zip.js';
