import { expect } from "vitest";

/** For `toThrow`: an error of exactly this type, whose message holds this text. */
export const refusal = (type, text) =>
  expect.objectContaining({ name: type.name, message: expect.stringContaining(text) });
