import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { call, problemOf } from "../engine/api";
import { unplace } from "../map/edits";
import { addCreature, type Edit } from "../store/scenario";
import type { Imported } from "./types";
import type { Keys } from "../engine/types";
import type { MapKeys } from "../store/types";

/** A map's picture is most of its file, and fray does not read it. */
const withoutPicture = (text: string): string => text.replace(/("image"\s*:\s*")[^"]*/, "$1");

export function Importer({ side, edit }: { side: number; edit: Edit }): JSX.Element {
  const [text, setText] = useState("");
  const [result, setResult] = useState<Imported & { own: Keys[] }>();
  const [added, setAdded] = useState<string[]>([]);
  const [problem, setProblem] = useState("");

  const add = (id: string, definition: Keys): void => {
    setAdded((old) => [...old, id]);
    edit((next) => {
      next.creatures = [
        ...[next.creatures ?? []].flat().filter((old) => old.id !== id),
        { id, ...definition },
      ];
      addCreature(next, side, id);
    });
  };
  const read = async (name: string, source: string): Promise<void> => {
    const imported = await call<Imported>("import", { name, text: withoutPicture(source) });
    const { value } = await call<{ value: { creatures?: Keys[]; map?: MapKeys } }>("read", {
      text: imported.file,
    });
    setResult({ ...imported, own: value.creatures ?? [] });
    setAdded([]);
    setProblem("");
    if (value.creatures?.length === 1) add(imported.creatures[0].id, value.creatures[0]);
    if (value.map)
      edit((next) => {
        next.map = value.map;
        delete next.distance;
        unplace(next);
      });
  };
  const complain = (error: unknown): void => setProblem(problemOf(error));
  const readFile = (file?: File): void =>
    void file
      ?.text()
      .then((source) => read(file.name, source))
      .catch(complain);

  return (
    <div
      onDragOver={(event) => event.preventDefault()}
      onDrop={(event) => {
        event.preventDefault();
        readFile(event.dataTransfer?.files[0]);
      }}
    >
      <textarea
        rows={9}
        autofocus
        aria-label="Stat block"
        value={text}
        onInput={(event) => setText(event.currentTarget.value)}
        placeholder="Paste a stat block, or drop a file here: text, Markdown, 5etools, Obsidian, Improved Initiative, Tetra-cube, Fight Club 5, Open5e, 5e-bits, a Foundry actor or a Universal VTT map."
      />
      <div class="row">
        <button
          class="primary"
          disabled={!text.trim()}
          onClick={() => read("the pasted text", text).catch(complain)}
        >
          Read it
        </button>
        <label class="button">
          Choose a file
          <input type="file" class="unseen" onChange={(event) => readFile(event.currentTarget.files?.[0])} />
        </label>
      </div>
      {problem && (
        <p class="problem" role="alert">
          {problem}
        </p>
      )}
      {result && !result.creatures.length && <p role="status">The map is in place.</p>}
      <ul class="found">
        {result?.creatures.map(({ id, name, ac, hp, features }, index) => (
          <li key={id}>
            <span class="name">
              {name}
              <small>
                AC {ac} · {hp} HP
              </small>
              {features
                .filter(({ support }) => support === "partial" || support === "none")
                .map((feature) => (
                  <small key={feature.name} class="warning">
                    Not run in {feature.name}: {feature.missing ?? "all of it"}
                  </small>
                ))}
            </span>
            <small role="status">{added.includes(id) && "in the fight"}</small>
            <button onClick={() => add(id, result.own[index])}>Add</button>
          </li>
        ))}
      </ul>
      {result &&
        [...result.skipped, ...result.notes].map((note) => (
          <p key={note} class="warning">
            {note}
          </p>
        ))}
    </div>
  );
}
