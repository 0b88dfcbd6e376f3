import { useRef } from "preact/hooks";
import { Button, type ButtonProps } from "./Button";

interface FileButtonProps extends ButtonProps {
  multiple?: boolean;
  onFiles: (files: [File, ...File[]]) => void;
}

/**
 * A button that opens the system's file chooser. It takes any file, because iOS greys out the kinds
 * under `accept` that it does not know, such as `.toml`. What reads the file says if it is wrong.
 */
export function FileButton({ multiple, onFiles, ...button }: FileButtonProps) {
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
        multiple={multiple}
        onChange={(event) => chosen(event.currentTarget)}
      />
    </>
  );
}
