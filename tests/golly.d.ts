declare module "*/scripts/golly.mjs" {
  export function findBgolly(): string | undefined;
}
