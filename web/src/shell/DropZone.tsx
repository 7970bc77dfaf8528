import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { takeFiles } from "../build/files";

/** The whole page takes files. Its hint is a popover, which shows above an open dialog too. */
export function DropZone(): JSX.Element {
  const hint = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const onDrag = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      hint.current?.togglePopover(event.type === "dragover" || event.relatedTarget !== null);
      if (event.type === "drop") void takeFiles([...event.dataTransfer.files]);
    };
    const types = ["dragover", "dragleave", "drop"] as const;
    types.forEach((type) => addEventListener(type, onDrag));
    return () => types.forEach((type) => removeEventListener(type, onDrag));
  }, []);
  return (
    <div ref={hint} class="drop-hint" popover="manual">
      Drop a fight, stat blocks, a character or a map
    </div>
  );
}
