import { buffer } from "node:stream/consumers";
import yazl from "yazl";
import type { Enrolled } from "../students/enrolment.js";

/** Moodle finds a participant, or all the members of a group, by the number in a folder's name. */
export function takesFeedback({ platform, id }: Pick<Enrolled, "platform" | "id">): boolean {
  return platform === "moodle" && id !== undefined;
}

export function feedbackZip(pages: readonly { folder: string; file: string }[]): Promise<Buffer> {
  const zip = new yazl.ZipFile();
  // A colon would make yazl take the name for a drive's.
  for (const { folder, file } of pages)
    zip.addFile(file, `${folder.replace(/[:\\]/g, " ")}/feedback.html`);
  zip.end();
  return buffer(zip.outputStream);
}
