// Old-style figures after those of Dürer's time. Each is one path, traced several times along
// the edge of a broad nib, so that its strokes swell and thin.

const DIGITS = [
  "M14 9C4 9 1 20 2 28S7 42 14 42 26 34 26 24 22 9 14 9Z",
  "M8 13Q12 12 14 8V38Q14 43 21 39M8 42H15",
  "M3 17C4 6 23 5 23 16S9 33 2 42C10 36 18 46 27 38",
  "M4 12C12 4 24 8 21 16Q19 22 10 24C27 21 28 38 17 44Q8 49 2 43",
  "M19 7Q12 22 1 34H28M19 7V48",
  "M24 7Q17 11 8 9L6 24C26 17 29 37 16 44Q9 48 2 44",
  "M23 3C8 4 2 18 3 29S9 42 15 42C28 41 28 22 16 22Q8 22 3 30",
  "M2 14L4 9Q15 12 26 9Q14 26 10 48",
  "M14 22C0 15 5 4 14 4S27 15 14 22-1 42 14 42 28 29 14 22Z",
  "M24 20C18 32 3 31 3 19S24 2 25 20Q25 42 5 48",
];
const NIB = [-1.6, -0.8, 0, 0.8, 1.6];
const ADVANCE = 29;

export function Numeral({ value }: { value: number }) {
  const digits = [...String(value)].map(Number);
  const left = 50 - (digits.length * ADVANCE) / 2 - (digits.length > 1 && digits[0] === 1 ? 2 : 0);
  const strokes = digits.flatMap((digit, place) =>
    NIB.map((along) => (
      <path
        key={`${place} ${along}`}
        d={DIGITS[digit]}
        transform={`translate(${left + place * ADVANCE + along} ${25 - along * 0.55})`}
      />
    )),
  );
  return (
    <svg class="magic-numeral" viewBox="0 0 100 100" aria-hidden="true">
      {strokes}
    </svg>
  );
}
