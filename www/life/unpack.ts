// From a file to its text, in the worker. Gzip is told by its first two bytes, never by a name.

import { isCoded } from "../shell/engine/errors";
import { bytesIn, MAX_FILE_MEGABYTES } from "./limits";

declare const FileReaderSync: new () => { readAsText(blob: Blob): string };

const MAX_BYTES = bytesIn(MAX_FILE_MEGABYTES);
const GZIP_MARK = "31,139";
/** A chunk is unzipped all at once, and can grow a thousandfold. */
const CHUNK_BYTES = 8192;

type Bytes = Uint8Array<ArrayBuffer>;

const refusal = (code: string) =>
  Object.assign(new Error(code), { code, args: { maxMegabytes: MAX_FILE_MEGABYTES } });

async function unzip(file: Blob, keep?: (chunk: Bytes) => void) {
  let size = 0;
  const chopper = new TransformStream<Bytes, BufferSource>({
    transform(chunk, out) {
      for (let at = 0; at < chunk.length; at += CHUNK_BYTES) {
        out.enqueue(chunk.subarray(at, at + CHUNK_BYTES));
      }
    },
  });
  const sink = new WritableStream<Bytes>({
    write(chunk) {
      size += chunk.length;
      if (size > MAX_BYTES) throw refusal("unzipped-too-large");
      keep?.(chunk);
    },
  });
  try {
    await file
      .stream()
      .pipeThrough(chopper)
      .pipeThrough(new DecompressionStream("gzip"))
      .pipeTo(sink);
  } catch (error) {
    throw isCoded(error) ? error : refusal("gzip-truncated");
  }
}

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
