import type { JSX } from "preact";
import { takeFiles } from "./files";

export function FileButton({ label }: { label: string }): JSX.Element {
  const take = (input: HTMLInputElement): void => {
    void takeFiles([...(input.files ?? [])]);
    input.value = ""; // So that the same file can be picked again.
  };
  return (
    <label class="button">
      {label}
      <input type="file" multiple class="unseen" onChange={(event) => take(event.currentTarget)} />
    </label>
  );
}
