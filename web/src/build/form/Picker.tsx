import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { idOf } from "../../store/tidy";
import type { Option } from "./fields";

type Props = {
  /** What is being added to, as in "Spells". */
  label: string;
  button?: string;
  options: Option[];
  pick: (id: string) => void;
  /** With it, what was typed can be added as the user's own. */
  pickOwn?: (name: string) => void;
};

const MOST_SHOWN = 120;

/** Those whose name starts with the words come first, and those that have them only in their hint last. */
export function matching<Item extends Option>(options: Item[], query: string): Item[] {
  const words = idOf(query).split("-");
  const has = (text: string): boolean => words.every((word) => idOf(text).includes(word));
  const rankOf = ({ name }: Item): number => {
    if (idOf(name) === idOf(query)) return 0;
    return idOf(name).startsWith(idOf(query)) ? 1 : has(name) ? 2 : 3;
  };
  const found = options.filter(({ name, hint = "" }) => has(`${name} ${hint}`));
  return query.trim() ? found.sort((a, b) => rankOf(a) - rankOf(b)) : found;
}

/** A button that opens a list to search. Nothing is added until Enter or a click, and Escape closes it. */
export function Picker({ label, button = "+ Add", options, pick, pickOwn }: Props): JSX.Element {
  const [query, setQuery] = useState<string>();
  const opener = useRef<HTMLButtonElement>(null);
  const panel = useRef<HTMLDivElement>(null);
  const isOpen = query !== undefined;
  useLayoutEffect(() => {
    panel.current?.querySelector("input")?.focus();
    panel.current?.scrollIntoView({ block: "nearest" });
  }, [isOpen]);

  const close = (): void => {
    opener.current?.focus();
    setQuery(undefined);
  };
  const take = (add: () => void) => (): void => {
    close();
    add();
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const stops = [...(panel.current?.querySelectorAll<HTMLElement>("input, button") ?? [])];
    const place = stops.indexOf(event.target as HTMLElement);
    if (event.key === "Escape") close();
    else if (event.key === "ArrowDown") stops[place + 1]?.focus();
    else if (event.key === "ArrowUp") stops[place - 1]?.focus();
    else if (event.key === "Enter" && place === 0) stops[1]?.click();
    else return;
    event.preventDefault();
  };
  const found = isOpen ? matching(options, query) : [];
  const typed = query?.trim();
  return (
    <>
      <button
        ref={opener}
        class="add"
        aria-label={button === "+ Add" ? `Add to ${label}` : undefined}
        aria-expanded={isOpen}
        onClick={() => setQuery(isOpen ? undefined : "")}
      >
        {button}
      </button>
      {isOpen && (
        <div ref={panel} class="picker" onKeyDown={onKeyDown}>
          <input
            type="search"
            aria-label={`Search ${label}`}
            placeholder={pickOwn ? "Search, or name your own" : "Search"}
            onInput={(event) => setQuery(event.currentTarget.value)}
          />
          <div class="options">
            {found.slice(0, MOST_SHOWN).map(({ id, name, hint }) => (
              <button key={id} onClick={take(() => pick(id))}>
                {name} <small>{hint}</small>
              </button>
            ))}
            {pickOwn && typed && (
              <button onClick={take(() => pickOwn(typed))}>Add “{typed}” as your own</button>
            )}
            {found.length > MOST_SHOWN && (
              <p class="hint">Search to see the other {found.length - MOST_SHOWN}.</p>
            )}
            {!found.length && !(pickOwn && typed) && <p class="hint">Nothing matches.</p>}
          </div>
        </div>
      )}
    </>
  );
}
