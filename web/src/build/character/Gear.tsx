import type { JSX } from "preact";
import { useList } from "../../engine/api";
import type { Entry, Keys } from "../../engine/types";
import { Labelled, mistakesOfKey, NumberField, Section, Select, TickField } from "../form/fields";
import { ListField, nameAmong } from "../form/ListField";
import { setKey, type Part } from "../form/part";
import type { Spell } from "../types";

const BONUSES = ["", "+1", "+2", "+3"].map((id) => ({ id, name: id || "+0" }));
const SHIELDS = [
  { id: "false", name: "None" },
  { id: "true", name: "Shield" },
  ...[1, 2, 3].map((bonus) => ({ id: String(bonus), name: `Shield +${bonus}` })),
];

/** "+1 longsword" is a longsword and "+1". */
function apart(gear: string): [thing: string, bonus: string] {
  const bonus = gear.match(/\+\d/)?.[0] ?? "";
  return [gear.replace(bonus, "").replace(/ +/g, " ").trim(), bonus];
}

/** A count, as in "javelin x3", stays at the end. */
const together = (thing: string, bonus: string): string =>
  bonus ? thing.replace(/( x\d+)?$/, ` ${bonus}$1`) : thing;

export function Gear({ part, settled }: { part: Part; settled: Keys }): JSX.Element {
  const armors = useList<Entry>("armor").filter(({ id }) => id !== "shield");
  const weapons = useList<Entry>("weapons");
  const scrolls = useList<Spell>("spells")
    .filter(({ support }) => support === "full" || support === "partial")
    .map(({ id, name }) => ({ id: `scroll-of-${id}`, name: `Scroll of ${name}` }));
  const items = [...useList<Entry>("items").toSorted((a, b) => a.name.localeCompare(b.name)), ...scrolls];
  const [armor, armorBonus] = apart(String(part.keys.armor ?? settled.armor ?? "none"));

  const showWeapon = (entry: string, replace: (entry: string) => void): JSX.Element => {
    const [weapon, bonus] = apart(entry);
    const name = nameAmong(weapons, weapon);
    return (
      <>
        {name}
        <Select
          aria-label={`Bonus of ${name}`}
          options={BONUSES}
          value={bonus}
          set={(next) => replace(together(weapon, next))}
        />
      </>
    );
  };
  return (
    <Section title="Gear">
      <Labelled label="Armor" mistakes={mistakesOfKey({ part, name: "armor", label: "" })}>
        {(control) => (
          <Select
            {...control}
            options={[{ id: "none", name: "None" }, ...armors]}
            value={armor}
            set={(id) => setKey(part, "armor", id === "none" ? id : together(id, armorBonus))}
          />
        )}
      </Labelled>
      {armor !== "none" && (
        <Labelled label="Armor's bonus">
          {(control) => (
            <Select
              {...control}
              options={BONUSES}
              value={armorBonus}
              set={(bonus) => setKey(part, "armor", together(armor, bonus))}
            />
          )}
        </Labelled>
      )}
      <Labelled label="Shield" mistakes={mistakesOfKey({ part, name: "shield", label: "" })}>
        {(control) => (
          <Select
            {...control}
            options={SHIELDS}
            value={String(part.keys.shield ?? settled.shield ?? false)}
            set={(id) => setKey(part, "shield", Number(id) || id === "true")}
          />
        )}
      </Labelled>
      <NumberField part={part} name="ammunition" label="Ammunition" usual={settled.ammunition ?? 20} />
      <ListField
        part={part}
        name="weapons"
        label="Weapons, with the one in hand first"
        options={weapons}
        usual={settled.weapons ?? []}
        show={showWeapon}
        toFront={(name) => `Put ${name} in hand`}
      />
      <ListField
        part={part}
        name="masteries"
        label="Weapon masteries"
        options={weapons}
        usual={settled.masteries ?? []}
      />
      <ListField
        part={part}
        name="items"
        label="Potions, scrolls and magic items"
        options={items}
        mayRepeat
        mayBeCustom
      />
      <div class="wide">
        <TickField part={part} name="gear" on="typical" label="Typical magic items for its level" />
      </div>
    </Section>
  );
}
