import { serve } from "../shell/engine/serve";

const create = () => ({
  status: () => ({}),
  snapshot: () => new Uint8Array(),
  restore() {},
  welcome() {},
});

export type LifeEngine = ReturnType<typeof create>;
serve(create);
