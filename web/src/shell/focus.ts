// Many buttons go away once they are pressed. The focus then goes to the next one, and not back to the top.

/** Play chooses for itself where the focus goes, since a stray Enter there is a move. */
const WHERE = ".build, dialog[open]";

function buttonNear({ target, previousSibling }: MutationRecord): HTMLElement | undefined {
  const follows = (button: Element): boolean =>
    !previousSibling?.contains(button) &&
    Boolean((previousSibling ?? target).compareDocumentPosition(button) & Node.DOCUMENT_POSITION_FOLLOWING);
  for (let around = target as Element | null; around?.closest(WHERE); around = around.parentElement) {
    const buttons = [...around.querySelectorAll("button")].filter(
      (button) => !button.disabled && button.checkVisibility(),
    );
    if (buttons.length) return buttons.find(follows) ?? buttons.at(-1);
  }
  return undefined;
}

export function keepFocus(): void {
  let focused: Node | undefined;
  addEventListener("focusin", (event) => (focused = event.target as Node));
  new MutationObserver((changes) => {
    const lost = focused;
    if (!lost || lost.isConnected || document.activeElement !== document.body) return;
    const removal = changes.find(({ removedNodes }) => [...removedNodes].some((node) => node.contains(lost)));
    if (removal) buttonNear(removal)?.focus({ preventScroll: true });
  }).observe(document.body, { childList: true, subtree: true });
}
