# Rule words that no code reads. Wherever {rule: WORD} stands, these modifiers follow it, under the same `if`.
rule_words:
  defies_death: {death_save_from: 18}
  no_magic: [{rule: no_spells}, {bars: [magical, {not: works_by_itself}]}]
