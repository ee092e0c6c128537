// From a file to its text, in the worker. Gzip is told by its first two bytes, never by a name.

import { gunzip } from "../shell/gunzip";
import { bytesIn, MAX_FILE_MEGABYTES } from "./limits";

declare const FileReaderSync: new () => { readAsText(blob: Blob): string };

const MAX_BYTES = bytesIn(MAX_FILE_MEGABYTES);
const GZIP_MARK = "31,139";

type Bytes = Uint8Array<ArrayBuffer>;

const refusal = (code: string) =>
  Object.assign(new Error(code), { code, args: { maxMegabytes: MAX_FILE_MEGABYTES } });

const unzip = (file: Blob, keep?: (chunk: Bytes) => void) =>
  gunzip(file, MAX_BYTES, keep).then(
    (fits) => fits || Promise.reject(refusal("unzipped-too-large")),
    () => Promise.reject(refusal("gzip-truncated")),
  );

async function bytesOf(part: Blob) {
  try {
    return new Uint8Array(await part.arrayBuffer());
  } catch {
    throw refusal("file-unreadable");
  }
}

/** The file itself, or what it unzips to. */
export async function unpack(file: Blob): Promise<Blob> {
  if (file.size > MAX_BYTES) throw refusal("file-too-large");
  if (String(await bytesOf(file.slice(0, 2))) !== GZIP_MARK) return file;
  // Gzip ends with its unzipped size. If that is too large the file is either a giant or cut off,
  // and a pass that keeps nothing tells which.
  const stated = (await bytesOf(file.slice(-4))).reduceRight((sum, byte) => sum * 256 + byte, 0);
  if (stated > MAX_BYTES) await unzip(file);
  const chunks: Bytes[] = [];
  await unzip(file, (chunk) => chunks.push(chunk));
  return new Blob(chunks);
}

/** Unlike `Blob.text`, this follows a UTF-16 byte-order mark. */
export function textOf(file: Blob) {
  try {
    return new FileReaderSync().readAsText(file);
  } catch {
    throw refusal("file-unreadable");
  }
}
