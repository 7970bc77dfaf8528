import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { call, problemOf, useList } from "../engine/api";
import { addCreature, type Edit } from "../store/scenario";
import type { Beast } from "./types";
import type { Scenario } from "../store/types";
import { titleOf } from "../shell/words";

export function StatBlock({ id, scenario }: { id: string; scenario?: Scenario }): JSX.Element {
  const [text, setText] = useState("");
  useEffect(() => {
    call<{ text: string }>("show", { id: `creature:${id}`, scenario }).then(
      (reply) => setText(reply.text),
      (error) => setText(problemOf(error)),
    );
  }, [id]);
  return <pre>{text}</pre>;
}

function valueOf(cr: string): number {
  const [top, bottom = 1] = cr.split("/").map(Number);
  return top / bottom;
}

export function Bestiary({
  scenario,
  side,
  edit,
}: {
  scenario: Scenario;
  side: number;
  edit: Edit;
}): JSX.Element {
  const beasts = useList<Beast>("creatures");
  const [name, setName] = useState("");
  const [cr, setCr] = useState("");
  const [type, setType] = useState("");
  const [shown, setShown] = useState("");
  const found = beasts.filter(
    (beast) =>
      beast.name.toLowerCase().includes(name.trim().toLowerCase()) &&
      (!cr || beast.cr === cr) &&
      (!type || beast.type === type),
  );
  const countOf = (id: string): number =>
    scenario.sides[side].members.reduce(
      (sum, each) => sum + (each.creature === id ? (each.count ?? 1) : 0),
      0,
    );
  return (
    <>
      <div class="row">
        <input
          type="search"
          autofocus
          placeholder="Search by name"
          aria-label="Search by name"
          onInput={(event) => setName(event.currentTarget.value)}
        />
        <select aria-label="Challenge Rating" onChange={(event) => setCr(event.currentTarget.value)}>
          <option value="">Any CR</option>
          {[...new Set(beasts.map((beast) => beast.cr))]
            .sort((a, b) => valueOf(a) - valueOf(b))
            .map((each) => (
              <option key={each} value={each}>
                CR {each}
              </option>
            ))}
        </select>
        <select aria-label="Type" onChange={(event) => setType(event.currentTarget.value)}>
          <option value="">Any type</option>
          {[...new Set(beasts.map((beast) => beast.type))].sort().map((each) => (
            <option key={each} value={each}>
              {titleOf(each)}
            </option>
          ))}
        </select>
      </div>
      <ul class="found">
        {found.map((beast) => (
          <li key={beast.id}>
            <button
              class="name"
              aria-expanded={shown === beast.id}
              onClick={() => setShown(shown === beast.id ? "" : beast.id)}
            >
              {beast.name}
              <small>
                CR {beast.cr} {beast.type} · AC {beast.ac} · {beast.hp} HP
              </small>
            </button>
            <small>{countOf(beast.id) > 0 && `${countOf(beast.id)} in the fight`}</small>
            <button
              aria-label={`Add ${beast.name}`}
              onClick={() => edit((next) => addCreature(next, side, beast.id))}
            >
              Add
            </button>
            {shown === beast.id && <StatBlock id={beast.id} />}
          </li>
        ))}
      </ul>
      {beasts.length > 0 && !found.length && <p>No creature matches. Import takes your own.</p>}
    </>
  );
}
