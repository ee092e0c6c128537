import "../ui/puzzle.css";
import { Hosted } from "../shell/engine/Hosted";
import { ExhibitLayout } from "../ui/ExhibitLayout";
import { host } from "./engine";
import { Toolbar } from "./Toolbar";
import { wordsParts } from "./WordsMode";

function Exhibit() {
  const { stage, tools, ...parts } = wordsParts();
  return (
    <ExhibitLayout {...parts} toolbar={<Toolbar>{tools}</Toolbar>}>
      {stage}
    </ExhibitLayout>
  );
}

export default () => (
  <Hosted host={host}>
    <Exhibit />
  </Hosted>
);
