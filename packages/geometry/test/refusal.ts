import { expect } from "vitest";

/** For `toThrow`: an error of this type, whose message holds this text. */
export function refusal(type, text) {
  return expect.objectContaining({ name: type.name, message: expect.stringContaining(text) });
}
