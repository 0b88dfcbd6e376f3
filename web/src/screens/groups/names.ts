/** The service's limit. A browser counts an emoji twice, so it never lets a longer name through. */
export const NAME_LENGTH = 40;

/** `name`, or "name (2)" if that is taken, and so on. */
export function freeName(name: string, taken: readonly string[]): string {
  let free = name;
  for (let copy = 2; taken.includes(free); copy++) {
    const suffix = ` (${copy})`;
    free = [...name].slice(0, NAME_LENGTH - suffix.length).join("") + suffix;
  }
  return free;
}
