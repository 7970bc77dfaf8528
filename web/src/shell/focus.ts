/** Call it before removing a row: the focus goes to the row that takes its place, or else to what follows. */
export function moveFocusFromRow(): void {
  const row = document.activeElement?.closest("li");
  const list = row?.parentElement;
  if (!row || !list) return;
  const place = [...list.children].indexOf(row);
  const around = list.parentElement;
  requestAnimationFrame(() => {
    if (document.activeElement !== document.body) return;
    const next = list.isConnected ? (list.children[place] ?? list.lastElementChild) : undefined;
    (next?.querySelector("button") ?? around?.querySelector("button"))?.focus();
  });
}
