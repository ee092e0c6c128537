import { Eraser, Redo2, RotateCcw, Scan, ZoomIn, ZoomOut } from "lucide-preact";
import { t } from "../shell/text";
import { Button } from "../ui/Button";
import { bound, Choice, Slider, Switch } from "../ui/fields";
import { Section } from "../ui/Panel";
import { BoardSection } from "./BoardSection";
import { clear, goBack, watch } from "./engine";
import { FileSection } from "./FileSection";
import { KEYS } from "./keys";
import { RuleSection } from "./RuleSection";
import { ageColours, DENSITY_PERCENT, density } from "./settings";
import { fit, tool, zoomIn, zoomOut } from "./view";

const TOOLS = ["draw", "move"] as const;
const canRedo = watch((status) => status.canRedo);

function Actions() {
  return (
    <div class="section">
      <div class="life-actions">
        <Button
          icon={RotateCcw}
          label={t("reset")}
          title={t("keys-reset-does")}
          onClick={() => goBack("reset")}
        />
        <Button icon={Eraser} label={t("clear")} onClick={clear} />
        <Button
          icon={Redo2}
          label={t("redo")}
          disabled={!canRedo.value}
          onClick={() => goBack("redo")}
        />
      </div>
      <Slider
        label={t("density")}
        text={t("density-value", { percent: density.value })}
        {...DENSITY_PERCENT}
        {...bound(density)}
      />
    </div>
  );
}

function ViewSection() {
  const tools = TOOLS.map((value) => ({ value, label: t(`tool-${value}`) }));
  return (
    <Section title={t("view")}>
      <div class="life-actions">
        <Button icon={ZoomIn} label={t("zoom-in")} iconOnly onClick={zoomIn} />
        <Button icon={ZoomOut} label={t("zoom-out")} iconOnly onClick={zoomOut} />
        <Button icon={Scan} label={t("fit")} onClick={fit} />
      </div>
      <Choice label={t("tool")} options={tools} {...bound(tool)} />
      <p class="hint">{t("view-hint")}</p>
      <Switch label={t("age-colours")} {...bound(ageColours)} />
    </Section>
  );
}

function KeysSection() {
  return (
    <Section title={t("keys")}>
      <p class="hint">{t("keys-hint")}</p>
      <dl class="life-keys">
        {Object.keys(KEYS).map((name) => (
          <div key={name}>
            <dt>
              <kbd>{t(`keys-${name}`)}</kbd>
            </dt>
            <dd>{t(`keys-${name}-does`)}</dd>
          </div>
        ))}
      </dl>
    </Section>
  );
}

export function More() {
  return (
    <>
      <Actions />
      <RuleSection />
      <BoardSection />
      <ViewSection />
      <FileSection />
      <KeysSection />
    </>
  );
}
