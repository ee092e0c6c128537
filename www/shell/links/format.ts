// A snapshot as a link's `s` option and as a file. Both hold it gzipped, and so with a CRC-32.
// docs/links.md describes the formats; those of every earlier version must keep opening.

import { gunzip } from "../gunzip";
import { fault } from "./options";

const VERSION = 1;
const FILE_MARK = "Lampglider";
const LONGEST_HEADER = 500;
const MEGABYTE = 2 ** 20;
/** The most that each may unzip to. */
export const MAX_BYTES = { link: 16 * MEGABYTE, file: 200 * MEGABYTE };

type Carrier = keyof typeof MAX_BYTES;

export function compress(snapshot: Uint8Array) {
  const stream = new Blob([snapshot as BlobPart]).stream();
  return new Response(stream.pipeThrough(new CompressionStream("gzip"))).blob();
}

async function expand(zipped: Blob, carrier: Carrier) {
  const chunks: BlobPart[] = [];
  const fits = await gunzip(zipped, MAX_BYTES[carrier], (chunk) => chunks.push(chunk)).catch(() => {
    throw fault(`${carrier}-damaged`);
  });
  if (!fits) throw fault("link-too-large", { megabytes: MAX_BYTES[carrier] / MEGABYTE });
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}

function checkVersion(version: number, carrier: Carrier) {
  if (version > VERSION) throw fault("snapshot-too-new", { version });
  if (version !== VERSION) throw fault(`${carrier}-damaged`);
}

/** The length tells a link that was cut off from one that was altered, and marks its end. */
export async function writeState(zipped: Blob) {
  const binary = Array.from(new Uint8Array(await zipped.arrayBuffer()), (byte) =>
    String.fromCharCode(byte),
  );
  const text = btoa(binary.join("")).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return `${VERSION}.${text.length}.${text}`;
}

export async function readState(value: string) {
  // Mail and chat add line breaks, quote marks and backslashes, and some encode them twice.
  const clean = value.replace(/%[\da-f]{2}|[^\w.-]/gi, "");
  if (/^[\d.]*$/.test(clean)) throw fault("link-cut-off");
  checkVersion(Number.parseInt(clean, 10), "link");
  const [, length, rest] = clean.match(/^\d+\.(\d+)\.(.*)/) ?? [];
  if (!rest) throw fault("link-damaged");
  const text = rest.replaceAll(".", "").slice(0, Number(length));
  if (text.length < Number(length)) throw fault("link-cut-off");
  if (text.length % 4 === 1) throw fault("link-damaged");
  const binary = atob(text.replaceAll("-", "+").replaceAll("_", "/"));
  return expand(new Blob([Uint8Array.from(binary, (byte) => byte.charCodeAt(0))]), "link");
}

/** `query` holds the options of the page, such as its mode. */
export const writeFile = (exhibit: string, query: string, zipped: Blob) =>
  new Blob([`${FILE_MARK} ${VERSION} ${exhibit}?${query}\n`, zipped]);

export async function readFile(file: Blob) {
  const start = await file
    .slice(0, LONGEST_HEADER)
    .text()
    .catch(() => "");
  const [header, version, rest = ""] = start.match(`^${FILE_MARK} (\\d+) ([!-~]*)\n`) ?? [];
  if (!header) throw fault("file-foreign");
  checkVersion(Number(version), "file");
  const [exhibit = "", query = ""] = rest.split("?");
  return { exhibit, query, snapshot: await expand(file.slice(header.length), "file") };
}
