import { createStore, useStore } from "../settings";

const shownMilliseconds = 4000;
const message = createStore("");
let timer: ReturnType<typeof setTimeout> | undefined;

/** Shows and announces a short message that needs no answer, such as "Link copied". */
export function toast(text: string): void {
  message.set(text);
  clearTimeout(timer);
  timer = setTimeout(() => message.set(""), shownMilliseconds);
}

/** Always in the page, because a live region announces only what changes inside it. */
export function Toasts() {
  const text = useStore(message);
  return (
    <div class="toasts" aria-live="polite">
      {text && <p key={text}>{text}</p>}
    </div>
  );
}
