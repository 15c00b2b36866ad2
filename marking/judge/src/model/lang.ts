/** The languages in which a student can be told things. */
export const LANGS = ["en", "es", "ca"] as const;

export type Lang = (typeof LANGS)[number];
