/** Long enough for a browser that asks where to save before it reads the file. */
const keptMilliseconds = 60_000;

/** Hands `text` to the browser as a file to save. */
export function downloadFile(name: string, text: string, type = "application/json"): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), keptMilliseconds);
}
