// Results as Markdown, a row at a time, so that a long run shows its progress.

export function table(...headings) {
  const row = (...cells) => console.log(`| ${cells.join(" | ")} |`);
  row(...headings);
  row(...headings.map((_, column) => (column === 0 ? "---" : "--:")));
  return row;
}

const figures = new Intl.NumberFormat("en", { maximumSignificantDigits: 3 });

export const number = (value) => figures.format(value);
export const ms = (value) => `${number(value)} ms`;
export const megabytes = (bytes) => `${Math.ceil(bytes / 2 ** 20)} MB`;
export const times = (ratio) => `${number(ratio)}×`;
export const percent = (ratio) => `${Math.round(ratio * 100)}%`;

export const geometricMean = (values) =>
  Math.exp(values.reduce((sum, value) => sum + Math.log(value), 0) / values.length);

/** In milliseconds. */
export function timed(job) {
  const began = performance.now();
  job();
  return performance.now() - began;
}
