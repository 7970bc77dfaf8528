// A stat block or a character as the engine reads it.
import type { JSX } from "preact";
import { call } from "../../engine/api";
import type { Keys } from "../../engine/types";
import { titleOf } from "../../shell/words";
import { neededBy, type Definitions } from "../../store/definitions";
import type { Member } from "../../store/types";
import { useAnswer } from "../answers";
import { CHARACTER_FIELDS } from "../character/CharacterEditor";
import { CREATURE_FIELDS } from "../creature/CreatureEditor";
import type { Beast } from "../types";

export type Described = { text: string; entry: Beast };

/** A character that stands on a side has no id to be shown by, so it is given this one. */
const SHOWN = "the-one-shown";
const BLOCK_KEYS = [...CHARACTER_FIELDS, ...CREATURE_FIELDS];

/** Only the definitions that it needs are sent, so that a mistake in another does not hide it. */
function requestFor(member: Member, own: Definitions): Keys {
  const id = member.creature ?? SHOWN;
  const block = Object.fromEntries(Object.entries(member).filter(([key]) => BLOCK_KEYS.includes(key)));
  const needed = neededBy(member, own);
  const creatures = [...(needed.creatures ?? []), ...(member.creature ? [] : [{ ...block, id }])];
  const sides = [[{ creature: id }], [{ creature: "rat" }]];
  return { id: `creature:${id}`, scenario: { ...needed, creatures, sides } };
}

export const describe = (member: Member, own: Definitions): Promise<Described> =>
  call<Described>("show", requestFor(member, own));

export const useDescribed = (member: Member, own: Definitions): Described | undefined =>
  useAnswer(requestFor(member, own), () => describe(member, own));

/** These lines list ids. */
const LISTS_IDS = /^(Feats|Choices|Skills)$/;

function Line({ text }: { text: string }): JSX.Element {
  const [, term, rest] = text.trim().match(/^([^:=]{1,48}): (.*)$/) ?? [];
  if (!term && /^ {2}[^ :][^:.]*$/.test(text))
    return (
      <p>
        <b>{text}</b>
      </p>
    );
  if (!term) return <p>{text.trim().replace(/ {3}/g, " · ")}</p>;
  const named = rest
    .replace(/\p{L}[\p{L}-]*/gu, titleOf)
    .replace(/\[(.*?)\],?/g, "$1;")
    .replace(/;$/, "");
  return (
    <p class={text.startsWith("    ") ? "option" : ""}>
      <b>{term}.</b> {LISTS_IDS.test(term) ? named : rest}
    </p>
  );
}

function Scores({ entry }: { entry: Beast }): JSX.Element {
  return (
    <dl class="sheet-scores">
      {Object.entries(entry.abilities).map(([ability, score]) => (
        <div key={ability}>
          <dt>{ability.toUpperCase()}</dt>
          <dd>
            {score}{" "}
            <small>
              save {entry.saves[ability] < 0 ? `−${-entry.saves[ability]}` : `+${entry.saves[ability]}`}
            </small>
          </dd>
        </div>
      ))}
    </dl>
  );
}

export function Sheet({ text, entry }: Described): JSX.Element {
  const lines = text.split("\n").slice(1);
  return (
    <div class="sheet">
      {lines.map((line, place) => {
        if (/^score /.test(line)) return <Scores key={place} entry={entry} />;
        if (!line.trim() || /^( +str |save )/.test(line)) return null;
        const isHeading = /^[A-Z][A-Za-z ]*$/.test(line) && lines[place + 1]?.startsWith("  ");
        return isHeading ? <h3 key={place}>{line}</h3> : <Line key={place} text={line} />;
      })}
    </div>
  );
}
