export const CODE_LENGTH = 6;

/** A room's code from what somebody typed or pasted: the code in any spelling, or a whole link. */
export function readCode(typed: string): string {
  const linked = /#\/(?:room|watch|seat)\/([^/?]+)/.exec(typed)?.[1];
  return (linked ?? typed)
    .normalize("NFKC")
    .toUpperCase()
    .replace(/[^A-Z0-9]/g, "");
}

/** In two halves, as it is read aloud. */
export function spokenCode(code: string): string {
  return `${code.slice(0, CODE_LENGTH / 2)} ${code.slice(CODE_LENGTH / 2)}`;
}
