const NUMBER = / (\d+)$/;

/** Shorter tags first: G, GW, Go, Gob. */
function tagsFor(kind: string): string[] {
  const letters = [...kind.replace(/\s/g, "")];
  const initials = kind.split(/\s+/).map((word) => [...word][0] ?? "");
  const starts = [1, 2, 3].map((length) => letters.slice(0, length).join(""));
  return [starts[0], initials.slice(0, 2).join(""), starts[1], starts[2]];
}

/** A short label for each name, and no two alike: Goblin Warrior 2 is G2, or GW2 if there are Ghouls too. */
export function labelsFor(names: string[]): Map<string, string> {
  const kinds = [...new Set(names.map((name) => name.replace(NUMBER, "")))];
  const labels = new Map<string, string>();
  const taken = new Set<string>();
  for (const name of names) {
    const kind = name.replace(NUMBER, "");
    const number = name.match(NUMBER)?.[1] ?? "";
    const rivals = kinds.filter((other) => other !== kind).map(tagsFor);
    const tags = tagsFor(kind).filter(
      (tag, rank) => (number || [...tag].length > 1) && !rivals.some((other) => other[rank] === tag),
    );
    let label = (tags[0] ?? tagsFor(kind)[2]) + number;
    for (let letter = 0; taken.has(label); letter++)
      label = tagsFor(kind)[0] + (letter + 10).toString(36) + number;
    taken.add(label);
    labels.set(name, label);
  }
  return labels;
}
