/** A chunk is unzipped all at once, and can grow a thousandfold. */
const CHUNK_BYTES = 8192;

type Bytes = Uint8Array<ArrayBuffer>;

/** Stops and gives false as soon as the output passes `maxBytes`. Rejects if the data is damaged. */
export async function gunzip(file: Blob, maxBytes: number, keep?: (chunk: Bytes) => void) {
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
      if (size > maxBytes) throw new RangeError();
      keep?.(chunk);
    },
  });
  await file
    .stream()
    .pipeThrough(chopper)
    .pipeThrough(new DecompressionStream("gzip"))
    .pipeTo(sink)
    .catch((error) => size > maxBytes || Promise.reject(error));
  return size <= maxBytes;
}
