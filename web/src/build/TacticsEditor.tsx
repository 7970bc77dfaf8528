// How a side, or one member of it, fights.
import type { JSX } from "preact";
import { titleOf } from "../shell/words";
import { scenario } from "../store/current";
import { inspection } from "../store/inspection";
import { isMap } from "../store/tidy";
import type { Member } from "../store/types";
import { useAnswer, useWords } from "./answers";
import { describe } from "./creature/Sheet";
import { NumberField, Section, SelectField, TickField, type Option } from "./form/fields";
import { ListField } from "./form/ListField";
import { Mistakes } from "./form/Mistakes";
import { inside, mistakesUnder, partAt, type Part } from "./form/part";
import { FLEEING_NAMES, PLAY_NAMES, SPENDING_NAMES, TARGET_NAMES } from "./names";

export function playOf(tactics: unknown): string {
  const play = String((isMap(tactics) ? tactics.play : tactics) ?? "smart");
  return PLAY_NAMES[play] ?? titleOf(play);
}

async function featuresOf(members: Member[]): Promise<Option[]> {
  const described = await Promise.all(
    members.map((each) => describe(each, scenario.value).catch(() => undefined)),
  );
  const features = described.flatMap((each) => each?.entry.features ?? []);
  const options = features.map(({ id, name, kind }) => ({ id, name, hint: kind.replace("_", " ") }));
  return [...new Map(options.map((each) => [each.id, each])).values()].sort((a, b) =>
    a.name.localeCompare(b.name),
  );
}

/** Those on the map, with a number where several have one name. */
function creaturesWhere(isWanted: (side: number) => boolean): Option[] {
  const placed = inspection.value.layout?.creatures ?? [];
  return placed.filter(({ side }) => isWanted(side)).map(({ id }) => ({ id, name: titleOf(id) }));
}

/** `owner` is the side itself, or one of its members. */
export function TacticsEditor({ owner, side }: { owner: Part; side: number }): JSX.Element | null {
  const isSide = "members" in owner.keys;
  const members = isSide ? (owner.keys.members as Member[]) : [owner.keys];
  const asked = members.map((each) => ({ ...each, tactics: undefined }));
  const features = useAnswer(asked, () => featuresOf(asked)) ?? [];
  const words = useWords();
  if (!words) return null;

  const part = inside(owner, "tactics", "play");
  const inherited = isSide ? {} : inside(partAt(["sides", side]), "tactics", "play").keys;
  const choice = (name: string, label: string, ids: string[], names: Record<string, string>): JSX.Element => {
    const options = ids.map((id) => ({ id, name: names[id] ?? titleOf(id) }));
    const asItsSide = isSide ? [] : [{ id: "", name: "As its side does" }];
    return (
      <SelectField
        part={part}
        name={name}
        label={label}
        options={[...asItsSide, ...options]}
        usual={isSide ? ids[0] : ""}
      />
    );
  };
  const nobody = { id: "", name: isSide ? "No one in particular" : "As its side does" };
  return (
    <Section title="Tactics" layout="roomy">
      {choice("play", "Play", words.plays, PLAY_NAMES)}
      {choice("target", "Attacks", words.targets, TARGET_NAMES)}
      {choice("spend", "Spends slots and uses", words.spending, SPENDING_NAMES)}
      {choice("flee", "Flees", words.fleeing, FLEEING_NAMES)}
      <SelectField
        part={part}
        name="focus"
        label="Goes for"
        options={[nobody, ...creaturesWhere((each) => each !== side)]}
      />
      <SelectField
        part={part}
        name="guard"
        label="Guards"
        options={[nobody, ...creaturesWhere((each) => each === side)]}
      />
      <NumberField
        part={part}
        name="keep_away"
        label="Feet that it keeps from foes"
        usual={inherited.keep_away ?? 0}
      />
      <TickField
        part={part}
        name="finish_dying"
        label="Attacks the dying"
        usual={inherited.finish_dying === true}
      />
      <ListField part={part} name="open_with" label="Opens with" options={features} />
      <ListField part={part} name="never" label="Never uses" options={features} />
      <div class="wide">
        <Mistakes of={mistakesUnder(part.path).filter(({ path }) => path.length === part.path.length)} />
      </div>
    </Section>
  );
}
