import type { JSX } from "preact";
import { GROUNDS, groundOf, ownMap, setGround, setRows, unplace } from "./edits";
import { misfit, resized, sizeOf } from "./geometry";
import { MAP_FILES, pictureOf, readMapFile, usePicture } from "./pictures";
import type { Sketch } from "./types";
import { layoutOf } from "./useSketch";
import { problemOf } from "../engine/api";
import { NumberInput } from "../shell/inputs";
import { titleOf } from "../shell/words";
import type { Edit } from "../store/scenario";
import type { Scenario } from "../store/types";

type Props = { scenario: Scenario; sketch: Sketch; edit: Edit; refuse: (why: string) => void };

const LIGHTS = ["bright", "dim", "dark", "sunlight"];
const SQUARES = { min: 2, max: 256, whenDone: true };

export function MapSettings({ scenario, sketch, edit, refuse }: Props): JSX.Element {
  const { ground, creatures, sound } = sketch;
  const [width, height] = sizeOf(ground);
  const picture = pictureOf(scenario);
  const address = usePicture(picture);

  const editIfSound = async (change: (next: Scenario) => void, refusal: string): Promise<void> => {
    const trial = structuredClone(scenario);
    change(trial);
    const spoils =
      sound &&
      (await layoutOf(trial).then(
        () => false,
        () => true,
      ));
    refuse(spoils ? refusal : "");
    if (!spoils) edit(change);
  };
  const resize = (across: number, down: number): Promise<void> => {
    const rows = resized(ground.rows, across, down);
    const cutOff = creatures.find((who) => who.pinned && misfit({ ...ground, rows }, who, []));
    return editIfSound(
      (next) => setRows(next, rows),
      cutOff
        ? `${cutOff.name} would be off the map. Move it first.`
        : "That is too small for all that is on the map.",
    );
  };
  const lineUp = (feet?: number): Promise<void> =>
    editIfSound((next) => {
      unplace(next);
      if (feet) next.distance = feet;
      else delete next.distance;
    }, "The map has no room to line the sides up so far apart.");
  const open = (input: HTMLInputElement): void => {
    const file = input.files?.[0];
    if (file) readMapFile(file).then(edit, (error) => refuse(problemOf(error)));
    input.value = "";
  };

  return (
    <>
      <div class="map-settings">
        <label>
          Ground
          <select
            value={groundOf(scenario)}
            onChange={({ currentTarget: { value } }) => edit((next) => setGround(next, value))}
          >
            <option value="" disabled>
              {scenario.map ? "Your own" : "Open field"}
            </option>
            {GROUNDS.map((name) => (
              <option key={name} value={name}>
                {titleOf(name)}
              </option>
            ))}
          </select>
        </label>
        <label>
          Light
          <select
            value={ground.light}
            onChange={({ currentTarget: { value } }) => edit((next) => (ownMap(next).light = value))}
          >
            {LIGHTS.map((light) => (
              <option key={light} value={light}>
                {titleOf(light)}
              </option>
            ))}
          </select>
        </label>
        <label>
          Squares wide
          <NumberInput {...SQUARES} value={width} set={(value) => resize(value, height)} />
        </label>
        <label>
          Squares deep
          <NumberInput {...SQUARES} value={height} set={(value) => resize(width, value)} />
        </label>
        <label>
          Feet apart
          <NumberInput whenDone min={5} max={1275} value={scenario.distance} set={lineUp} clear={lineUp} />
        </label>
      </div>
      <div class="row">
        <button onClick={() => lineUp(scenario.distance)}>Line up the sides</button>
        <label class="button">
          Picture or VTT map…
          <input
            type="file"
            class="unseen"
            accept={MAP_FILES}
            onChange={(event) => open(event.currentTarget)}
          />
        </label>
        {picture && (
          <button onClick={() => edit((next) => delete ownMap(next).picture)}>Remove picture</button>
        )}
      </div>
      {address === "" && (
        <p class="hint">This browser does not have the picture {picture}. Choose its file to see it.</p>
      )}
    </>
  );
}
