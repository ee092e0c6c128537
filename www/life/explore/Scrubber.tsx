import { signal } from "@preact/signals";
import { StepBack, StepForward } from "lucide-preact";
import { t } from "../../shell/text";
import { Button } from "../../ui/Button";
import { Slider } from "../../ui/fields";
import { host, step } from "../engine";
import { brief } from "../numbers";

/** A longer run has this many stops, evenly spread. */
const MOST_STOPS = 100_000n;
/** The thumb stays where it was put until the status has had time to follow. */
const HOLD_MS = 150;

const wanted = signal<bigint | undefined>(undefined);
let seeking = false;
let release: number | undefined;

/** One request is on its way at a time, and the next is always for the latest generation. */
async function seek(generation: bigint) {
  wanted.value = generation;
  clearTimeout(release);
  if (seeking) return;
  seeking = true;
  await host.call((engine) => engine.seek(generation));
  seeking = false;
  if (wanted.value !== generation) return seek(wanted.value);
  release = window.setTimeout(() => {
    wanted.value = undefined;
  }, HOLD_MS);
}

export function Scrubber() {
  if (!host.status.value) return null;
  const { earliest, furthest, generation, goal, running } = host.status.value;
  const shown = wanted.value ?? (running ? undefined : goal) ?? generation;
  const span = furthest - earliest;
  const stops = span < MOST_STOPS ? span : MOST_STOPS;
  return (
    <div class="life-scrubber">
      <Button
        icon={StepBack}
        label={t("time-back")}
        iconOnly
        disabled={shown <= earliest}
        onClick={() => seek(shown - 1n)}
      />
      <Slider
        label={t("time")}
        min={0}
        max={Number(stops) || 1}
        value={Number(span && ((shown - earliest) * stops + span / 2n) / span)}
        text={t("time-of", { generation: brief(shown, 7), furthest: brief(furthest, 7) })}
        onChange={(stop) => seek(earliest + (span && (BigInt(stop) * span) / stops))}
      />
      <Button icon={StepForward} label={t("time-forward")} iconOnly onClick={step} />
    </div>
  );
}
