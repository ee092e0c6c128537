// The ways in which the board on show can be passed on.

import { lessonId } from "../routes";
import { t } from "../text";
import type { ExhibitLink } from "./exhibit";
import { compress, MAX_BYTES, writeFile, writeState } from "./format";

/** Browsers take longer ones, but little else does. */
export const LONGEST_LINK = 32_000;

export interface Offer {
  file: Blob;
  /** Undefined if the state is too large, or the page has no address that others can reach. */
  link?: string;
  /** A short link to nearly the same. */
  outline?: string;
}

export const isHosted = () => location.protocol !== "file:";

/** Undefined if the engine has no snapshot to give, or one that could not be opened again. */
export async function makeOffer({ host, page, outline }: ExhibitLink): Promise<Offer | undefined> {
  const snapshot = await host.call((engine) => engine.snapshot());
  if (!snapshot || snapshot.length > MAX_BYTES.file) return undefined;
  const [zipped, shown] = [await compress(snapshot), page?.read()];
  const query = (options?: object) => String(new URLSearchParams({ ...shown, ...options }));
  const linkTo = (options: object) =>
    `${location.origin}${location.pathname}#/${host.name}?${query(options).replaceAll("+", "%20")}`;
  const file = writeFile(host.name, query(), zipped);
  if (!isHosted()) return { file };
  if (lessonId.peek()) return { file, link: location.href };
  if (zipped.size > LONGEST_LINK || snapshot.length > MAX_BYTES.link) return { file };
  const [link, brief] = [linkTo({ s: await writeState(zipped) }), outline?.()];
  return link.length > LONGEST_LINK ? { file } : { file, link, outline: brief && linkTo(brief) };
}

export function embedCode(exhibit: string, link: string) {
  return Object.assign(document.createElement("iframe"), {
    src: link.replace(/#[^?]*\?/, "$&embed&"),
    title: t("page-title", { exhibit: t(`exhibit-${exhibit}`) }),
    width: "100%",
    height: "560",
    loading: "lazy",
  }).outerHTML;
}
