// Finding entries by name, finder, year, family, speed or period.

import type { LibraryCard, LibraryEntry } from "#wasm/life";
import { t } from "../../shell/text";
import { behaviour, discovery, periodOf } from "./facts";

/** Without case, accents, spaces or punctuation. */
const plain = (text: string) =>
  text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");

export const familyName = (family: LibraryEntry["family"]) => t(`family-${family}`);

export function indexed(card: LibraryCard) {
  const { entry } = card;
  const fields = [entry.name, discovery(entry), familyName(entry.family), behaviour(entry)];
  return { ...card, name: plain(entry.name), words: fields.map(plain).join(" ") };
}

export type Indexed = ReturnType<typeof indexed>;

/** "p3" is that period exactly, and so not 30. */
function matches({ entry, words }: Indexed, term: string) {
  const period = term.match(/^p(\d+)$/)?.[1];
  return period ? periodOf(entry) === Number(period) : words.includes(term);
}

/** The entries that match every word, with the closest names first. */
export function search(cards: Indexed[], query: string) {
  const whole = plain(query);
  const terms = query
    .replace(/\bp(?:eriod)?[\s-]*(?=\d+\b)/gi, "p")
    .split(/\s+/)
    .map(plain);
  const rank = ({ name }: Indexed) =>
    Number(name === whole) + Number(name.startsWith(whole)) + Number(name.includes(whole));
  return cards
    .filter((card) => card.name === whole || terms.every((term) => matches(card, term)))
    .sort((a, b) => rank(b) - rank(a));
}
