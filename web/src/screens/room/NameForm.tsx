import { useState } from "preact/hooks";
import { NameField } from "../../joining/NameField";
import { Button, ErrorNotice, useAction } from "../../ui";

interface NameFormProps {
  label?: string;
  initial?: string;
  submit: string;
  onSubmit: (name: string) => Promise<unknown>;
}

export function NameForm({ label, initial = "", submit, onSubmit }: NameFormProps) {
  const [name, setName] = useState(initial);
  const { run, busy, error } = useAction(onSubmit);
  function send(event: Event) {
    event.preventDefault();
    run(name.trim());
  }
  return (
    <form class="stack" onSubmit={send}>
      <NameField label={label} value={name} onChange={setName} />
      <ErrorNotice error={error} />
      <Button type="submit" variant="primary" large busy={busy}>
        {submit}
      </Button>
    </form>
  );
}
