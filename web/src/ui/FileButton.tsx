import { useRef } from "preact/hooks";
import { Button, type ButtonProps } from "./Button";

interface FileButtonProps extends ButtonProps {
  /** Such as ".json". */
  accept: string;
  multiple?: boolean;
  onFiles: (files: [File, ...File[]]) => void;
}

/** A button that opens the system's file chooser. */
export function FileButton({ accept, multiple, onFiles, ...button }: FileButtonProps) {
  const input = useRef<HTMLInputElement>(null);
  function chosen(element: HTMLInputElement) {
    const [first, ...rest] = element.files ?? [];
    // Otherwise choosing the same file again, once it is mended, would do nothing.
    element.value = "";
    if (first) onFiles([first, ...rest]);
  }
  return (
    <>
      <Button icon="upload" {...button} onClick={() => input.current?.click()} />
      <input
        ref={input}
        hidden
        type="file"
        accept={accept}
        multiple={multiple}
        onChange={(event) => chosen(event.currentTarget)}
      />
    </>
  );
}
