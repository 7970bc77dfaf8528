import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { Board, TERRAIN, type Marks, type Token } from "./Board";
import { GROUNDS, groundOf, ownMap, paint, place, resize, setGround, unplace } from "./edits";
import { type Edit } from "../store/scenario";
import type { Layout, Square } from "./types";
import type { Report } from "../odds/types";
import type { Scenario } from "../store/types";
import { titleOf } from "../shell/words";

type Props = { scenario: Scenario; layout?: Layout; report?: Report; edit: Edit };

function heatOf(report?: Report): Marks[] {
  const falls = report?.sides[0].falls ?? [];
  const most = Math.max(...falls.map(({ count }) => count));
  return [
    {
      kind: "heat",
      squares: falls.map(({ at }) => at),
      strengths: falls.map(({ count }) => 0.75 * (count / most) ** 0.75),
    },
  ];
}

export function Field({ scenario, layout, report, edit }: Props): JSX.Element {
  const [brush, setBrush] = useState("");
  const [held, setHeld] = useState("");
  const [showsHeat, setShowsHeat] = useState(true);
  const rows = typeof scenario.map === "object" ? scenario.map?.rows : undefined;
  const ground = useMemo(() => layout && { ...layout.map, rows: rows ?? layout.map.rows }, [layout, rows]);
  if (!layout || !ground) return <section class="card field" />;

  const width = ground.rows[0].length;
  const height = ground.rows.length;
  const put = (square: Square): void => {
    if (held) edit((next) => place(next, layout, held, square));
    setHeld("");
  };
  const daub = (square: Square): void => edit((next) => paint(next, layout, square, brush));
  const pick = (square: Square, token?: Token): void => (token ? setHeld(token.id) : put(square));
  const sizeInput = (
    label: string,
    value: number,
    sized: (value: number) => [number, number],
  ): JSX.Element => (
    <input
      type="number"
      min={2}
      max={256}
      aria-label={label}
      value={value}
      onChange={(event) => {
        const [across, down] = sized(event.currentTarget.valueAsNumber);
        if (event.currentTarget.validity.valid && across && down)
          edit((next) => resize(next, layout, across, down));
      }}
    />
  );
  return (
    <section class="card field" aria-label="Map">
      <div class="row" role="toolbar" aria-label="Map tools">
        <button aria-pressed={!brush} onClick={() => setBrush("")}>
          Place
        </button>
        {Object.entries(TERRAIN).map(([symbol, name]) => (
          <button key={name} aria-pressed={brush === symbol} onClick={() => setBrush(symbol)}>
            <i class={`swatch ${name}`} />
            {titleOf(name)}
          </button>
        ))}
      </div>
      <Board
        label="The map"
        ground={ground}
        marks={showsHeat ? heatOf(report) : []}
        tokens={layout.creatures.map((each) => ({ ...each, classes: each.id === held ? "acting" : "" }))}
        onPick={brush ? daub : pick}
        onDrag={brush ? daub : undefined}
        onDrop={brush ? undefined : put}
      />
      <p class="hint">
        {brush
          ? "Click or drag to paint."
          : held
            ? `Now pick a square for ${held}.`
            : "Drag a creature, or pick it and then a square."}
      </p>
      <div class="row">
        {sizeInput("Width in squares", width, (value) => [value, height])}×
        {sizeInput("Height in squares", height, (value) => [width, value])}
        <select
          aria-label="Ground"
          value={groundOf(scenario)}
          onChange={(event) => {
            const name = event.currentTarget.value;
            edit((next) => setGround(next, name));
          }}
        >
          <option value="" disabled>
            Ground…
          </option>
          {GROUNDS.map((name) => (
            <option key={name} value={name}>
              {titleOf(name)}
            </option>
          ))}
        </select>
        <select
          aria-label="Light"
          value={ground.light}
          onChange={(event) => {
            const light = event.currentTarget.value;
            edit((next) => (ownMap(next).light = light));
          }}
        >
          {["bright", "dim", "dark", "sunlight"].map((light) => (
            <option key={light} value={light}>
              {titleOf(light)}
            </option>
          ))}
        </select>
        <button onClick={() => edit(unplace)}>Line up</button>
        <label class="tick">
          <input type="checkbox" checked={showsHeat} onChange={() => setShowsHeat(!showsHeat)} />
          <i class="swatch heat" />
          Where the first side falls
        </label>
      </div>
    </section>
  );
}
