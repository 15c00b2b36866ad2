/** Why a hand-in, or something in it, cannot be read. */
export type Unreadable =
  | { readonly kind: "tooManyEntries"; readonly limit: number }
  | { readonly kind: "tooManySources"; readonly limit: number }
  | { readonly kind: "tooLarge"; readonly mebibytes: number; readonly isUnpacked: boolean }
  /** `reason` is in the system's words, or in the zip library's. */
  | { readonly kind: "refusedBySystem"; readonly reason: string }
  | { readonly kind: "damaged"; readonly reason: string }
  | { readonly kind: "wrongChecksum" }
  | { readonly kind: "needsPassword" }
  | { readonly kind: "otherCompression" }
  | { readonly kind: "notNamedAsCode" }
  | { readonly kind: "link" }
  | { readonly kind: "otherArchive" }
  | { readonly kind: "notebook" }
  | { readonly kind: "nestedTooDeep" }
  | { readonly kind: "holdsUnreadable"; readonly path: string; readonly why: Unreadable };

/** Something that could hold work, and was not looked at. */
export type Obstacle =
  | { readonly kind: "unopenedFile"; readonly path: string; readonly why: Unreadable }
  | { readonly kind: "onlineText" };
