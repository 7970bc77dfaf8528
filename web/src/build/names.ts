export const PLAY_NAMES: Record<string, string> = {
  smart: "Smart",
  casual: "Casual",
  search: "Looks ahead (slow)",
  simple: "Charges in",
  random: "At random",
  cower: "Cowers",
};

export const TARGET_NAMES: Record<string, string> = {
  best: "Whoever is best",
  nearest: "The nearest",
  weakest: "The weakest",
  strongest: "The strongest",
  casters: "Spellcasters",
};

export const SPENDING_NAMES: Record<string, string> = {
  freely: "Freely",
  sparingly: "Only when it goes badly",
  nothing: "Never",
};

export const FLEEING_NAMES: Record<string, string> = {
  never: "Never",
  bloodied: "When Bloodied",
  near_death: "When near death",
  half_fallen: "When half its side has fallen",
};
