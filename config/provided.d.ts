import "vitest";

declare module "vitest" {
  interface ProvidedContext {
    /** The built command that a project's tests run, from the repository's root. */
    main: string;
    /** A folder that is removed when the run ends. */
    temporary: string;
  }
}
