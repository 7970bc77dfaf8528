# What each condition does. Being unseen already gives Advantage and Disadvantage on attacks, so Blinded and
# Invisible need say only what they do to sight.
conditions:
  - name: Blinded
    modifiers: {rule: no_sight}
  - name: Charmed
    modifiers:
      - rule: cannot_harm_source
  - name: Deafened
  - name: Exhaustion
    modifiers:
      - {bonus: {of: exhaustion, times: -2}, to: [attack, save, check]}
      - speed: {of: exhaustion, times: -5}
  - name: Frightened
    modifiers:
      - {disadvantage: [attack, check], if: source_in_sight}
      - rule: cannot_approach_source
  - name: Grappled
    modifiers:
      - rule: speed_zero
      - {disadvantage: attack, if: {not: is_source}}
  - name: Incapacitated
    modifiers:
      - rule: no_actions
      - rule: no_bonus_actions
      - rule: no_reactions
      - disadvantage: initiative
  - name: Invisible
    modifiers: {advantage: initiative}
  - name: Paralyzed
    includes: incapacitated
    modifiers:
      - rule: speed_zero
      - {fails: save, if: {ability: [str, dex]}}
      - advantage: attacked
      - {critical: attacked, if: {within: 5}}
  - name: Petrified
    includes: incapacitated
    modifiers:
      - rule: speed_zero
      - {fails: save, if: {ability: [str, dex]}}
      - advantage: attacked
      - resistance: all
      - condition_immunity: poisoned
  - name: Poisoned
    modifiers: {disadvantage: [attack, check]}
  - name: Prone
    modifiers:
      - disadvantage: attack
      - {advantage: attacked, if: {within: 5}}
      - {disadvantage: attacked, if: {not: {within: 5}}}
  - name: Restrained
    modifiers:
      - rule: speed_zero
      - advantage: attacked
      - disadvantage: attack
      - {disadvantage: save, if: {ability: dex}}
  - name: Stunned
    includes: incapacitated
    modifiers:
      - {fails: save, if: {ability: [str, dex]}}
      - advantage: attacked
  - name: Unconscious
    includes: [incapacitated, prone]
    modifiers:
      - rule: speed_zero
      - rule: no_sight
      - {fails: save, if: {ability: [str, dex]}}
      - advantage: attacked
      - {critical: attacked, if: {within: 5}}
