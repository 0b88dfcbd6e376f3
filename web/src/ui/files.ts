/** Why a chosen file was refused, in a player's words. */

import { errorText } from "../i18n";
import { getServer } from "../transport/calls";
import { ApiError } from "../transport/transport";
import type { ServerInfo } from "../transport/wire";

export type FileKind = keyof ServerInfo["largest_files"];

/** In bytes. It is asked first, so that a film chosen by mistake is never sent. */
const largest = async (kind: FileKind) => (await getServer()).largest_files[kind];

/** Each may hold those after it, so the first that matches is the kind. */
const signs = {
  group: /"kind"\s*:\s*"sambiki-group"/,
  report: /"win_rates"\s*:/,
  record: /"(scenario|events)"\s*:/i,
  chapters: /^\s*\[\[\s*chapter\s*]]/im,
  scenario: /^\s*(format\s*=|\[+\s*goal)|"goal"\s*:/im,
};

/** Only a guess, which chooses the words of a refusal. What is taken is the service's to say. */
async function kindOf(file: File): Promise<string | undefined> {
  // Without its zeros, UTF-16 shows the same ASCII as every other encoding.
  const start = (await file.slice(0, 64 * 1024).text()).replace(/[\0\uFFFD]/g, "");
  return Object.entries(signs).find(([, sign]) => sign.test(start))?.[0];
}

/** With no `cause`, the file is too large. */
export async function fileRefusal(
  wanted: FileKind,
  file: File,
  cause?: ApiError,
): Promise<ApiError> {
  const refuse = (error: string, details = {}) =>
    new ApiError(422, { error, message: error, details: { file: file.name, ...details } });
  if (file.size === 0) return refuse("file_empty");
  const kind = await kindOf(file);
  // A campaign takes its list of chapters, and then names the file in any fault of it.
  const expected = kind === wanted || (kind === "chapters" && cause?.details.file);
  if (kind && !expected) return refuse(`file_is_${kind}`);
  if (!cause || cause.code === "too_large") {
    const limit = (await largest(wanted)) / 1024;
    const size = limit < 1024 ? `${limit} KB` : `${limit / 1024} MB`;
    return refuse(`file_large_${wanted}`, { size });
  }
  const typedByHand = wanted === "scenario" && /\.toml(\.txt)?$/i.test(file.name);
  if (!expected && (!typedByHand || cause.code === "not_text")) return refuse(`file_not_${wanted}`);
  if (cause.details.file) return cause;
  const { event } = cause.details;
  return refuse(event ? "file_wrong_event" : "file_wrong", { event, cause: errorText(cause) });
}

/** Gives `file` to `read`. If it is refused, the error names the file and says what to do. */
export async function openFile<T>(
  wanted: FileKind,
  file: File,
  read: (file: File) => Promise<T>,
): Promise<T> {
  if (file.size > (await largest(wanted))) throw await fileRefusal(wanted, file);
  try {
    return await read(file);
  } catch (error) {
    const ofTheFile = error instanceof ApiError && [400, 413, 422].includes(error.status);
    throw ofTheFile ? await fileRefusal(wanted, file, error) : error;
  }
}
