// As vitest's setup file, it gives each file of tests a folder of its own to run the command in.
import { afterAll } from "vitest";
import { newFolder } from "./tapete.js";

afterAll(newFolder());
