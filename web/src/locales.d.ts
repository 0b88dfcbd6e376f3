/** Made from the folders of locales/ by web/locales/plugin.ts. */
declare module "virtual:locales" {
  /** By tag. Each fetches a chunk of its own, so that a player downloads only one language. */
  export const catalogues: Record<string, () => Promise<{ default: Record<string, object> }>>;
  /** `board:you` in every language. */
  export const you: string[];
}
