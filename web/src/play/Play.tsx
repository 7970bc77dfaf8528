import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { download, problemOf } from "../engine/api";
import { pictureOf } from "../map/pictures";
import { tell } from "../shell/messages";
import { titleOf } from "../shell/words";
import { planId, scenario } from "../store/current";
import { sideName } from "../store/scenario";
import { useSlot, writeSlot } from "../store/slots";
import { Commit } from "./Commit";
import type { Habits } from "./habits";
import { afterCommand, essenceOf, newFight, savedFile, sceneOf, undone, type Fight } from "./keeping";
import { Table } from "./Table";
import type { Command, Scene } from "./types";
import { reasonOf } from "./words";

type Shown = { fight: Fight; scene: Scene };

function FightOf({ plan }: { plan: string }): JSX.Element {
  const slot = useSlot("fight");
  const kept = slot.value as Fight | undefined;
  const [shown, setShown] = useState<Shown>();
  const [problem, setProblem] = useState("");
  const [busy, setBusy] = useState(false);
  /** The fight that an answer has been given to. No second one is taken while it is still on show. */
  const answered = useRef<Fight | undefined>(undefined);
  const encounter = scenario.value;
  const sides = encounter.sides.map((_, side) => sideName(encounter, side));
  const keep = (fight: Fight): Promise<void> => writeSlot("fight", fight, plan);

  /** Resolves to why it failed, or "". */
  const change = async (next: () => Promise<Fight> | Fight): Promise<string> => {
    if (shown && answered.current === shown.fight) return "";
    answered.current = shown?.fight;
    setBusy(true);
    try {
      await keep(await next());
      return "";
    } catch (error) {
      answered.current = undefined;
      setBusy(false);
      return reasonOf(error);
    }
  };
  const start = async (side = kept?.side): Promise<void> => {
    const failure = await change(() =>
      newFight(
        sides.find((name) => name === side),
        kept,
      ),
    );
    setProblem(failure && `No fight can start until Build has no mistakes. ${failure}`);
    if (!failure && shown?.scene.waiting && shown.fight.worthKeeping)
      tell("A new fight has begun. Undo move goes back to the last one.");
  };

  const isOutOfDate = kept && kept.from !== essenceOf(encounter);
  useEffect(() => {
    if (!slot.loaded) return;
    // A fight in which nothing has been decided is not worth keeping over a change to its encounter.
    if (!kept || (isOutOfDate && !kept.worthKeeping)) return void start();
    let current = true;
    sceneOf(kept).then(
      (scene) => {
        if (!current) return;
        setShown({ fight: kept, scene });
        setBusy(false);
        setProblem("");
      },
      (error) => current && setProblem(problemOf(error)),
    );
    return () => void (current = false);
  }, [slot.loaded, kept, isOutOfDate]);

  const send = (command: Command, habits?: Habits): Promise<string> =>
    change(() => afterCommand({ ...shown!.fight, habits: { ...shown!.fight.habits, ...habits } }, command));
  const before = shown && undone(shown.fight);
  const { fight, scene } = shown ?? {};
  return (
    <main class="table play" aria-busy={busy || !(shown || problem)}>
      <div class="table-bar">
        <div class="row">
          <button aria-disabled={!before} onClick={() => before && change(() => before)}>
            Undo move
          </button>
          <Commit act={() => start()}>New fight</Commit>
          <select
            aria-label="Side to play"
            value={fight?.side}
            onChange={(event) => start(event.currentTarget.value)}
          >
            {sides.map((name) => (
              <option key={name} value={name}>
                Play {titleOf(name)}
              </option>
            ))}
          </select>
          <button
            disabled={!fight}
            onClick={() => download(`${encounter.name || "fight"}.save`, savedFile(fight!))}
          >
            Save fight
          </button>
        </div>
        {problem && (
          <p class="problem" role="alert">
            {problem}
          </p>
        )}
        {fight && isOutOfDate && !problem && (
          <p class="hint">
            The encounter has changed since this fight began. A new fight will have the changes.
          </p>
        )}
        {!shown && !problem && <p class="hint">Rolling Initiative…</p>}
      </div>
      {fight && scene && (
        <Table
          fight={fight}
          scene={scene}
          picture={pictureOf(JSON.parse(fight.from))}
          send={send}
          keepHabits={(habits) => change(() => ({ ...fight, habits }))}
        />
      )}
    </main>
  );
}

/** Each encounter in the library has its own fight. */
export const Play = (): JSX.Element => <FightOf key={planId.value} plan={planId.value} />;
