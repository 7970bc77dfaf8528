// What belongs to the fight as a whole: its rules, and all of it as text.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Dialog } from "../shell/Dialog";
import { plan, replacePlan } from "../store/current";
import { inspection } from "../store/inspection";
import { useSlot, writeSlot } from "../store/slots";
import { isMap, tidied } from "../store/tidy";
import { Features } from "./form/Features";
import { NumberField, Section, TickField } from "./form/fields";
import { Mistakes } from "./form/Mistakes";
import { inside, partAt } from "./form/part";
import { TextEditor } from "./form/TextEditor";
import { closeDialog } from "./opened";

const NEW_SPELL = { name: "Frost Dart", block: "attack-cantrip", dice: "1d8", type: "cold" };

export function RulesDialog(): JSX.Element {
  const fight = partAt([]);
  const house = inside(fight, "house_rules");
  return (
    <Dialog title="Rules of this fight" size="small" showsOdds onClose={closeDialog}>
      <Section title="House rules" layout="roomy">
        <TickField part={house} name="flanking" label="Flanking gives Advantage" />
        <TickField part={house} name="rolled_hp" label="Monsters roll their Hit Points" />
        <TickField part={house} name="diagonals_5_10_5" label="Every second diagonal is 10 feet" />
        <TickField part={fight} name="initiative" on="individual" label="Each rolls its own Initiative" />
        <TickField part={fight} name="knowledge" on="stat_blocks" label="All know their foes' stat blocks" />
        <NumberField part={fight} name="round_limit" label="Rounds until it is a draw" usual={100} />
      </Section>
      <Features part={fight} name="spells" label="Spells of your own" starter={NEW_SPELL} />
    </Dialog>
  );
}

/** Text that cannot be read leaves the fight as it was, and is kept until it is mended or thrown away. */
export function TextDialog(): JSX.Element {
  const { loaded, value: unfinished } = useSlot("unfinishedText");
  const [attempt, setAttempt] = useState(0);
  const keep = (text: string, read: unknown, group: object): void => {
    if (isMap(read)) replacePlan(tidied(read), group);
    void writeSlot("unfinishedText", isMap(read) ? undefined : text);
  };
  const discard = (): Promise<void> =>
    writeSlot("unfinishedText", undefined).then(() => setAttempt(attempt + 1));
  return (
    <Dialog title="The whole fight as text" size="large" showsOdds onClose={closeDialog}>
      <p class="hint">
        This is what Save writes. It can say more than the forms do, such as traps, reserves and triggers.
      </p>
      <div class="whole-text">
        {loaded && (
          <TextEditor
            key={attempt}
            label="The fight as text"
            value={unfinished ?? plan.value}
            onChange={keep}
          />
        )}
        {unfinished === undefined ? (
          <Mistakes of={inspection.value.mistakes} />
        ) : (
          <button onClick={discard}>Throw away what cannot be read</button>
        )}
      </div>
    </Dialog>
  );
}
