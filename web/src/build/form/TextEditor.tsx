import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { createEditor, type PrismEditor } from "prism-code-editor";
import { defaultKeymap, editHistory, editorCommands, setIgnoreTab } from "prism-code-editor/commands";
import "prism-code-editor/languages/yaml";
import "prism-code-editor/layout.css";
import "prism-code-editor/prism/languages/yaml";
import { problemOf } from "../../engine/api";
import { plainly } from "../../shell/plainly";
import { textOfValue, valueOfText } from "../answers";

type Props = {
  label: string;
  /** A text is shown as it is, and anything else is written out. */
  value: unknown;
  /** Hears of each change. `read` is undefined while the text cannot be read. All come with one `group`. */
  onChange: (text: string, read: unknown, group: object) => void;
};

// Tab goes on to the next control, as it does everywhere else.
setIgnoreTab(true);

function unreadable(error: Error): string {
  const [, line, cause] = error.message.match(/^the text:(\d+):(?:\d+:)? (.*)/s) ?? [];
  return line ? `Line ${line}: ${plainly(cause)}` : plainly(error.message.replace(/^the text: /, ""));
}

/** What is typed is read as it is typed, and is never written over while the editor has the focus. */
export function TextEditor({ label, value, onChange }: Props): JSX.Element {
  const holder = useRef<HTMLDivElement>(null);
  const editor = useRef<PrismEditor>(null);
  const latest = useRef({ onChange, shown: "", standsFor: "" }).current;
  const [problem, setProblem] = useState("");
  latest.onChange = onChange;

  const read = async (text: string, isTyped: boolean): Promise<void> => {
    const outcome = await valueOfText<unknown>(text).then(
      (parsed) => ({ parsed, problem: "" }),
      (error) => ({ parsed: undefined, problem: unreadable(error) }),
    );
    if (text !== latest.shown) return;
    setProblem(outcome.problem);
    if (!isTyped) return;
    latest.standsFor = JSON.stringify(outcome.parsed ?? text);
    latest.onChange(text, outcome.parsed ?? undefined, latest);
  };

  useLayoutEffect(() => {
    const onUpdate = (text: string): void => {
      if (text === latest.shown) return;
      latest.shown = text;
      void read(text, true);
    };
    const options = {
      language: "yaml",
      value: "",
      wordWrap: true,
      lineNumbers: true,
      readOnly: true,
      onUpdate,
    };
    const created = createEditor(holder.current, options, editorCommands(defaultKeymap, []), editHistory());
    created.textarea.setAttribute("aria-label", label);
    editor.current = created;
    return () => created.remove();
  }, []);

  useEffect(() => {
    const wanted = JSON.stringify(value);
    if (wanted === latest.standsFor || (editor.current?.focused && latest.standsFor)) return;
    latest.standsFor = wanted;
    void (typeof value === "string" ? Promise.resolve(value) : textOfValue(value)).then(
      (text) => {
        if (latest.standsFor !== wanted) return;
        latest.shown = text.replace(/\r\n?/g, "\n").trimEnd();
        editor.current?.setOptions({ value: latest.shown, readOnly: false });
        void read(latest.shown, false);
      },
      (error) => setProblem(problemOf(error)),
    );
  }, [value]);

  return (
    <div class="wide">
      <div ref={holder} class={problem ? "text-editor wrong" : "text-editor"} />
      <div class="mistakes" aria-live="polite">
        {problem && <p class="mistake">{problem}</p>}
      </div>
    </div>
  );
}
