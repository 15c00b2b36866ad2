// The files that can be seen in the sandbox. It starts empty, so what is not named here is not there.
import { existsSync, realpathSync, statSync } from "node:fs";
import { delimiter, isAbsolute, join, resolve } from "node:path";

export interface View {
  /** Besides the system. A path that does not exist is left out. */
  readonly readable: readonly string[];
  /** Out of sight even where they lie inside something readable. */
  readonly hidden: readonly string[];
  readonly writable?: string;
  /** The size of the private /tmp and /dev/shm, which end with the process. */
  readonly tmpBytes?: number | undefined;
}

// prettier-ignore
const SYSTEM = [
  "/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64",
  "/etc/alternatives", "/etc/ld.so.cache", "/etc/localtime", "/etc/passwd", "/etc/group",
  "/etc/matplotlibrc", "/etc/fonts",
  "/nix/store", "/gnu/store", "/home/linuxbrew/.linuxbrew",
];

/** Each sandbox has its own. Python's multiprocessing keeps its locks in the second. */
export const TEMPORARY = ["/tmp", "/dev/shm"];

const realPath = realpathSync.native;

/** The libraries of what is installed under a prefix. The rest may be the whole home folder. */
export function librariesOf(prefix: string): string[] {
  return [join(prefix, "lib"), join(prefix, "lib64")];
}

/** Bubblewrap's arguments for a view. */
export function mountsOf({ readable, hidden, writable, tmpBytes }: View): string[] {
  const libraries = (process.env.LD_LIBRARY_PATH ?? "").split(delimiter).filter(isAbsolute);
  const wanted = [...SYSTEM, ...libraries, ...readable].filter(existsSync);
  const names = new Set(wanted.flatMap((path) => [resolve(path), realPath(path)]));
  const shown = [...names].map((path) => ({ path, real: realPath(path) }));
  const secrets = hidden.filter(existsSync).map((path) => realPath(path));
  // A link is mounted as a second view of its folder, so a secret may show under two names.
  const masks = shown.flatMap(({ path, real }) =>
    secrets
      .filter((secret) => isWithin(secret, real))
      .map((secret) => path + secret.slice(real.length)),
  );
  const isShownAlready = (path: string): boolean =>
    shown.some((outer) => outer.path !== path && isWithin(path, outer.path)) &&
    !masks.some((mask) => isWithin(path, mask));
  const folders = [...new Set(masks)].filter((mask) => statSync(mask).isDirectory());

  const mounts = [
    ...shown
      .filter(({ path }) => !isShownAlready(path))
      .map(({ path }) => ["--ro-bind", path, path]),
    ...masks
      .filter((mask) => !folders.includes(mask))
      .map((file) => ["--ro-bind", "/dev/null", file]),
    ...folders.map((folder) => ["--tmpfs", folder]),
    ...(writable === undefined ? [] : [["--bind", writable, writable]]),
  ];
  const size = tmpBytes === undefined ? [] : ["--size", String(tmpBytes)];
  return [
    ...["--proc", "/proc", "--dev", "/dev"],
    ...TEMPORARY.flatMap((folder) => [...size, "--tmpfs", folder]),
    // A mount covers what was under it, so the outer ones go first.
    ...mounts.sort((a, b) => a.at(-1)!.length - b.at(-1)!.length).flat(),
    ...[...folders, "/dev", "/"].flatMap((folder) => ["--remount-ro", folder]),
  ];
}

function isWithin(path: string, folder: string): boolean {
  return `${path}/`.startsWith(`${folder}/`);
}
