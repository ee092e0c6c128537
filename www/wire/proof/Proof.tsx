// The proof: the marked diagram, and beside it the words that the triangle acts out.

import "./proof.css";
import { FlipHorizontal2, X } from "lucide-preact";
import { t } from "../../shell/text";
import { Button } from "../../ui/Button";
import { Section } from "../../ui/Panel";
import { Board } from "../board/Board";
import type { View } from "../engine";
import { CORNERS, describeMove } from "../moves";
import { Triangle } from "../Triangle";
import { Marks, MoveMark } from "./Marks";
import { flip, selectedIndex, selection } from "./selection";

function Relation({ view }: { view: View }) {
  const index = selectedIndex(view) ?? -1;
  const relation = view.diagram.relations[index];
  if (!relation) return null;
  const { kind, flipped, word } = relation;
  const close = () => {
    selection.value = undefined;
  };
  return (
    <Section title={t(`relation-${kind}`, { number: index + 1, flipped })}>
      <div class="wire-check">
        <Triangle word={word} />
        <div class="row">
          {kind === "crossing" && (
            <Button icon={FlipHorizontal2} label={t("flip")} onClick={() => flip(index)} />
          )}
          <Button icon={X} label={t("close")} kind="quiet" onClick={close} />
        </div>
      </div>
      <p class="hint">{t(word.returns ? "relation-holds" : "relation-unlabelled")}</p>
    </Section>
  );
}

function Labelling({ view }: { view: View }) {
  return (
    <Section title={t("labelling")}>
      <ul class="wire-labelling">
        {view.diagram.arcs.map(({ name, value = [] }) => (
          <li key={name}>
            <i>{name}</i>
            {value.length === CORNERS.length && (
              <svg viewBox="-0.5 -0.5 1 1" aria-hidden="true">
                <MoveMark images={value} />
              </svg>
            )}
            {describeMove(value)}
          </li>
        ))}
      </ul>
    </Section>
  );
}

export function Proof({ view }: { view: View }) {
  const { verdict } = view;
  return (
    <div class="wire-proof">
      <h2 class="visually-hidden">{t("mode-proof")}</h2>
      <Board view={view} marks={<Marks view={view} />} />
      {/* Choosing another relation brings the notes back to their top. */}
      <div key={String(selection.value?.at)} class="wire-notes surface-body">
        <Relation view={view} />
        <Section title={t("string-word")}>
          <Triangle word={view.word} />
          <p class="hint">{t("string-word-about")}</p>
        </Section>
        <Section title={t("argument")}>
          <p class="hint">{t(`argument-${verdict.kind}`, verdict)}</p>
        </Section>
        {verdict.kind === "stuck" && <Labelling view={view} />}
      </div>
    </div>
  );
}
