# Rule words that no code reads. Wherever {rule: WORD} stands, these modifiers follow it, under the same `if`.
rule_words:
  defies_death: {death_save_from: 18}
  no_magic: [{rule: no_spells}, {bars: [magical, {not: works_by_itself}]}]
  denies_advantage: {no_advantage: attacked}
  forgoes_advantage: {no_advantage: attack}
  no_critical_hits: {no_critical: attacked}
  max_healing: {highest: healed}
  highest_healing: {highest: healing, if: [magical, {any: [spell, {not: of_item}]}]}
  highest_spell_damage: {highest: damage, if: {spell_level_at_least: 1}}
  double_range: {doubles: range}
  double_duration: {doubles: duration}
  jumps_doubled: {doubles: jump}
