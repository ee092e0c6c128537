import { useMemo } from "preact/hooks";
import { encode } from "uqr";

/** What the largest QR code holds, at the lowest level of error correction. */
export const QR_CAPACITY = 2953;
/** Longer links need over 100 modules a side, which a phone cannot read from across a room. */
export const QR_EASY = 850;
const QUIET_ZONE = 4;

/** Black on white in either theme: many scanners cannot read the inverse. */
export function Qr({ link, label }: { link: string; label: string }) {
  const { size, path } = useMemo(() => {
    const { size, data } = encode(link, { ecc: "L", boostEcc: true, border: QUIET_ZONE });
    const modules = data.flatMap((row, y) => row.map((on, x) => (on ? `M${x} ${y}h1v1h-1z` : "")));
    return { size, path: modules.join("") };
  }, [link]);
  return (
    <svg class="share-qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={label}>
      <rect width={size} height={size} fill="#fff" />
      <path d={path} fill="#000" />
    </svg>
  );
}
