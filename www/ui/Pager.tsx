import "./pager.css";
import { ChevronLeft, ChevronRight } from "lucide-preact";
import { Button } from "./Button";

interface Props {
  /** Says where we are, such as "Solution 2 of 4". */
  text: string;
  previous: string;
  next: string;
  /** Absent when none of the pages is on show. */
  index?: number;
  count: number;
  onChange(index: number): void;
}

/** Steps through numbered things, round from the last to the first. */
export function Pager({ text, previous, next, index, count, onChange }: Props) {
  const step = (by: number) => ({
    iconOnly: true,
    disabled: count < 2 && index !== undefined,
    onClick: () => onChange(index === undefined ? 0 : (index + by + count) % count),
  });
  return (
    <div class="pager">
      <Button icon={ChevronLeft} label={previous} kind="quiet" {...step(-1)} />
      <span data-announce>{text}</span>
      <Button icon={ChevronRight} label={next} kind="quiet" {...step(1)} />
    </div>
  );
}
