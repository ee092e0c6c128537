// What the page and the worker both need to know.

/** The memory caps on offer, in units of 2^20 bytes. */
export const MEMORY_CAPS = [32, 64, 128, 256, 512, 1024, 2048];
export const MAX_FILE_MEGABYTES = 200;

export const bytesIn = (megabytes: number) => megabytes * 2 ** 20;
