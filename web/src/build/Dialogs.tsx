import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { scenario } from "../store/current";
import { Bestiary } from "./Bestiary";
import { LibraryDialog, NewDialog } from "./Library";
import { MemberDialog } from "./MemberDialog";
import { closeDialog, opened, type Opened } from "./opened";
import { RulesDialog, TextDialog } from "./PlanDialogs";
import { ClassDialog, SideDialog } from "./SideDialogs";

/** An undo, or another tab, can take away what a dialog is about. */
function isGone(now: Opened): boolean {
  const side = "side" in now ? scenario.value.sides[now.side] : undefined;
  return "side" in now && (!side || ("entry" in now && !side.members[now.entry]));
}

export function Dialogs(): JSX.Element | null {
  const now = opened.value;
  const mustClose = now && isGone(now);
  useLayoutEffect(() => void (mustClose && closeDialog()), [mustClose]);
  if (!now || mustClose) return null;
  switch (now.dialog) {
    case "member":
      return <MemberDialog side={now.side} entry={now.entry} />;
    case "side":
      return <SideDialog side={now.side} />;
    case "classes":
      return <ClassDialog side={now.side} />;
    case "bestiary":
      return <Bestiary side={now.side} imports={now.imports} />;
    case "rules":
      return <RulesDialog />;
    case "text":
      return <TextDialog />;
    case "library":
      return <LibraryDialog />;
    case "new":
      return <NewDialog />;
  }
}
