// One person's name is spelled in several ways: by a download, a worksheet and a lecturer.

/** Those of `people` who have that very name or, if nobody has, some other spelling of it. */
export function called<T extends { readonly name: string | undefined }>(
  name: string,
  people: readonly T[],
): T[] {
  const exact = people.filter((each) => each.name?.normalize() === name.normalize());
  if (exact.length > 0) return exact;
  const wanted = bare(name);
  return people.filter((each) => each.name !== undefined && wanted && bare(each.name) === wanted);
}

export function isSameName(one: string, other: string): boolean {
  return bare(one) === bare(other);
}

/** In a file's name Moodle drops some punctuation and turns _ into a space. A surname may come first. */
function bare(name: string): string {
  const words = name
    .normalize("NFD")
    .toLowerCase()
    .split(/[\s_]+/);
  return words
    .map((word) => word.replace(/[^\p{L}\p{N}]/gu, ""))
    .sort()
    .join("");
}
