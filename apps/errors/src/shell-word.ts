/** A path as one word of a command that the user may paste, in a POSIX shell or in PowerShell. */
export function shellWord(path: string, platform: NodeJS.Platform = process.platform): string {
  const operand = path.startsWith("-") ? `./${path}` : path;
  if (platform !== "win32")
    return /^[\w./-]+$/.test(operand) ? operand : `'${operand.replaceAll("'", "'\\''")}'`;
  if (/^[\w./\\:-]+$/.test(operand)) return operand;
  // cmd knows only double quotes, inside which PowerShell would expand these two characters.
  return /[$`]/.test(operand) ? `'${operand.replaceAll("'", "''")}'` : `"${operand}"`;
}
