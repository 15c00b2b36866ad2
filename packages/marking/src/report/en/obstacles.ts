import type { Obstacle, Unreadable } from "../../outcome/obstacle.js";
import type { Catalogue } from "../catalogue.js";

/** Each follows the name of what cannot be read. */
export const UNREADABLE: Catalogue<Unreadable> = {
  tooManyEntries: ({ limit }) => `holds over ${limit.toLocaleString("en")} files and folders`,
  tooManySources: ({ limit }) => `holds over ${limit} source files`,
  tooLarge: ({ mebibytes, isUnpacked }) =>
    `is over the limit of ${mebibytes} MiB${isUnpacked ? ", unpacked" : ""}`,
  refusedBySystem: ({ reason }) => `cannot be read: ${reason}`,
  damaged: ({ reason }) => `is damaged (${reason})`,
  wrongChecksum: () => "is damaged (its checksum is wrong)",
  needsPassword: () => "needs a password",
  otherCompression: () => "is compressed by a method other than Deflate. Zip it again",
  notNamedAsCode: () => "may hold the work, but is not named as a source file",
  link: () => "is a link or cannot be opened",
  otherArchive: () => "is an archive that is not a zip",
  notebook: () => "is a notebook, which is not run. Save its code as a .py file",
  nestedTooDeep: () => "is inside too many other zips",
  holdsUnreadable: ({ path, why }, say) => `holds ${path}, which ${say(why)}`,
};

/** Each is a clause. */
export const OBSTACLES: Catalogue<Obstacle> = {
  unopenedFile: ({ path, why }, say) => `${path} ${say(why)}`,
  onlineText: () => "there is online text, which is not read",
};
