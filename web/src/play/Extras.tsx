// The parts of a command that are neither its way nor its aim.
import type { JSX } from "preact";
import { useList } from "../engine/api";
import type { Entry } from "../engine/types";
import { FEET_PER_SQUARE, heightOf } from "../map/geometry";
import { NumberInput } from "../shell/inputs";
import { titleOf } from "../shell/words";
import { isOnTheMap } from "../watch/scenery";
import type { Draft } from "./draft";
import type { Command, Scene } from "./types";

type Props = { scene: Scene; draft: Draft; change: (draft: Draft) => void };
type ChoiceProps = {
  label: string;
  usual?: string;
  among: Entry[];
  value?: string;
  set: (id?: string) => void;
};
type TicksProps = {
  label: string;
  among: Entry[];
  most: number;
  ticked: string[];
  set: (ids: string[]) => void;
};

const entries = (names: Record<string, string>): Entry[] =>
  Object.entries(names).map(([id, name]) => ({ id, name }));
const titled = (ids: string[]): Entry[] => ids.map((id) => ({ id, name: titleOf(id) }));
const CUES = entries({ moves: "moves", attacks: "attacks", ends_turn: "ends its turn" });
const FACINGS = entries({ n: "North", e: "East", s: "South", w: "West" });
const MOST = 1000;

export const creaturesIn = ({ view }: Scene): Entry[] =>
  Object.entries(view.creatures)
    .filter(([, who]) => isOnTheMap(who) && who.status !== "dead")
    .map(([id, { name }]) => ({ id, name }));

function Choice({ label, usual, among, value, set }: ChoiceProps): JSX.Element {
  return (
    <label>
      {label}
      <select value={value ?? ""} onChange={(event) => set(event.currentTarget.value || undefined)}>
        {usual && <option value="">{usual}</option>}
        {among.map(({ id, name }) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}

function Ticks({ label, among, most, ticked, set }: TicksProps): JSX.Element {
  return (
    <fieldset>
      <legend>{label}</legend>
      {among.map(({ id, name }) => (
        <label key={id} class="tick">
          <input
            type="checkbox"
            checked={ticked.includes(id)}
            disabled={!ticked.includes(id) && ticked.length >= most}
            onChange={() => set(ticked.includes(id) ? ticked.filter((each) => each !== id) : [...ticked, id])}
          />
          {name}
        </label>
      ))}
    </fieldset>
  );
}

function SpellChoice(props: Omit<ChoiceProps, "among">): JSX.Element {
  return <Choice {...props} among={useList<Entry>("spells")} />;
}

export function Extras({ scene, draft, change }: Props): JSX.Element {
  const { way, extras, height } = draft;
  const { takes } = way;
  const put = (more: Partial<Command>): void => change({ ...draft, extras: { ...extras, ...more } });
  const word = (
    key: "form" | "skill" | "cue" | "target" | "direction" | "then",
  ): Pick<ChoiceProps, "value" | "set"> => ({
    value: extras[key],
    set: (id) => put({ [key]: id }),
  });
  const number = (label: string, key: "amount" | "dc", usual: string): JSX.Element => (
    <label>
      {label}
      <NumberInput
        min={1}
        max={MOST}
        placeholder={usual}
        value={extras[key]}
        set={(value) => put({ [key]: value })}
        clear={() => put({ [key]: undefined })}
      />
    </label>
  );
  const others = creaturesIn(scene).filter(({ id }) => id !== way.command.actor);
  const anyoneFlies = [
    ...Object.values(scene.view.last_known ?? {}),
    scene.view.creatures[way.command.actor].at,
  ].some(heightOf);
  const takesSquare =
    takes.points ||
    takes.from_square ||
    takes.to_square ||
    (takes.or_square && way.command.do === "attack" && anyoneFlies);
  return (
    <div class="extras">
      {takes.forms && (
        <Choice label="Form" usual="The one that suits best" among={takes.forms} {...word("form")} />
      )}
      {takes.skills && <Choice label="Skill" among={titled(takes.skills)} {...word("skill")} />}
      {takes.dc && number("Against DC", "dc", "none")}
      {takes.amount && number("At most", "amount", "all")}
      {takes.spell && <SpellChoice label="Spell" usual="None" {...word("then")} />}
      {takes.cue && <Choice label="Watch" usual="Any foe" among={others} {...word("target")} />}
      {takes.cue && <Choice label="Until it" usual="comes within range" among={CUES} {...word("cue")} />}
      {takes.direction && (
        <Choice label="Facing" usual="Away from its maker" among={FACINGS} {...word("direction")} />
      )}
      {takes.sizes && (
        <Choice
          label="Size"
          among={takes.sizes.map((feet) => ({ id: String(feet), name: `${feet} feet` }))}
          value={String(extras.size ?? takes.sizes[0])}
          set={(feet) => put({ size: Number(feet) })}
        />
      )}
      {takesSquare && (
        <label>
          Feet up
          <NumberInput
            min={0}
            max={MOST}
            step={FEET_PER_SQUARE}
            placeholder="level"
            value={height && FEET_PER_SQUARE * height}
            set={(feet) => change({ ...draft, height: feet / FEET_PER_SQUARE })}
            clear={() => change({ ...draft, height: undefined })}
          />
        </label>
      )}
      {takes.types && (
        <Ticks
          label="Only against"
          among={titled(takes.types)}
          most={takes.types.length}
          ticked={extras.types ?? []}
          set={(types) => put({ types: types.length ? types : undefined })}
        />
      )}
      {takes.spare && (
        <Choice
          label="Spare"
          usual="Its allies"
          among={entries({ ticked: "Those that I tick" })}
          value={extras.spare && "ticked"}
          set={(ticked) => put({ spare: ticked ? [] : undefined })}
        />
      )}
      {takes.spare && extras.spare && (
        <Ticks
          label={`Up to ${takes.spare} of`}
          among={others}
          most={takes.spare}
          ticked={extras.spare}
          set={(spare) => put({ spare })}
        />
      )}
    </div>
  );
}
