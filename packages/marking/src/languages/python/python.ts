import { pythonVersion } from "../../process/toolchains.js";
import type { Language } from "../language.js";
import { PythonRuntime } from "./runtime.js";
import { namesIn } from "./source-text.js";

export const PYTHON: Language = {
  name: "Python",
  interpreter: () => `Python ${pythonVersion()}`,
  isSource: (name) => /\.pyw?(\.txt)?$/i.test(name),
  study: (folder, used) => PythonRuntime.of(folder, used),
  namesIn,
  idle: (starter) => starter.replace(/\braise NotImplementedError\b(\(.*\))?/g, "pass"),
};
