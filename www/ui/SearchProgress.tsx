import { t } from "../shell/text";
import { Button } from "./Button";

interface Props {
  bounds?: { bound: number; best: number };
  working: boolean;
  onCommand(command: "stop" | "resume"): void;
}

/** The bar fills as the lower bound climbs to meet the best solution. */
export function SearchProgress({ bounds, working, onCommand }: Props) {
  const command = working ? "stop" : "resume";
  return (
    <div>
      <span data-testid="bounds">{bounds && t("bounds", bounds)}</span>
      {working && (
        <progress
          aria-label={t("progress")}
          {...(bounds && { value: bounds.bound, max: bounds.best })}
        />
      )}
      <Button label={t(command)} onClick={() => onCommand(command)} />
    </div>
  );
}
