import { useEffect, useState } from "preact/hooks";
import { refuse } from "./notices";
import { t } from "./text";

/** What `load` fetches when the component mounts; undefined until then. A failure is a notice. */
export function useLoaded<Value>(load: () => Promise<Value>) {
  const [loaded, setLoaded] = useState<Value>();
  useEffect(() => {
    load().then(
      (value) => setLoaded(() => value),
      () => refuse(t("part-failed")),
    );
  }, []);
  return loaded;
}
