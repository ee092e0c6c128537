import { t } from "../../shell/text";
import { Button } from "../../ui/Button";
import { dark, perform, toClear } from "./board";
import { useAnswer } from "./hooks";
import { Caption } from "./parts";

/** What is known of each square's hardest position, with a button that sets it. */
export function WorstCases() {
  const cases = useAnswer((engine) => engine.worstCases(), []);
  if (!cases) return <Caption>{t("study-working")}</Caption>;
  return (
    <table class="lights-worst">
      <thead>
        <tr>
          <th scope="col">{t("study-worst-board")}</th>
          <th scope="col">{t("study-worst-here")}</th>
          <th scope="col">{t("study-worst-published")}</th>
        </tr>
      </thead>
      <tbody>
        {cases.map(({ side, proof, presses, lit, published }) => (
          <tr key={side}>
            <th scope="row">
              <Button
                label={t("study-square", { side })}
                disabled={proof === "missing"}
                onClick={() => perform([...dark(side), ...toClear(lit)])}
              />
            </th>
            <td>{t(`study-worst-${proof}`, { presses })}</td>
            <td>{published}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
