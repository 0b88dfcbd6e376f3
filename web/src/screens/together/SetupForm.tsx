import "./together.css";
import type { ComponentChildren } from "preact";
import { Button, ErrorNotice, useAction } from "../../ui";

interface SetupFormProps {
  submit: string;
  onSubmit: () => Promise<void>;
  children: ComponentChildren;
}

/** A form whose button stays in reach, however many choices lie above it. */
export function SetupForm({ submit, onSubmit, children }: SetupFormProps) {
  const { run, busy, error } = useAction(onSubmit);
  function send(event: Event) {
    event.preventDefault();
    run();
  }
  return (
    <form class="stack" onSubmit={send}>
      {children}
      <div class="stack setup-submit">
        <ErrorNotice error={error} />
        <Button type="submit" variant="primary" large icon="play" busy={busy}>
          {submit}
        </Button>
      </div>
    </form>
  );
}
