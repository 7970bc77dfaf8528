creatures:
  - id: wight-hound
    ac: 1
    hp: 100
    traits:
      - name: Hide
        modifiers: {immunity: [slashing, force], if: [nonmagical, {not: {weapon_is: silvered}}]}
  - id: blessed
    ac: 10
    hp: 10
    traits: [{name: Blessed Claws, modifiers: {rule: magic_weapons}}]
    actions: [{name: Claw, attack: melee, to_hit: 5, damage: 7 slashing}]
tests:
  - name: A plain weapon does nothing, and a silvered or magic one harms
    sides:
      - - {class: barbarian, level: 1, id: plain, weapons: [greataxe], abilities: &mighty {str: 16}, at: [0, 0]}
        - {class: barbarian, level: 1, id: silver, weapons: [silvered greataxe], abilities: *mighty, at: [0, 1]}
        - {class: barbarian, level: 1, id: magic, weapons: [greataxe +1], abilities: *mighty, at: [0, 2]}
        - {creature: blessed, at: [1, 0]}
      - [{creature: wight-hound, id: it, at: [1, 1]}]
    script:
      - {do: attack, with: greataxe, target: it, dice: {d20: 10, d12: 5}, expect: {it: {hp: 100}}}
      - {until: silver}
      - {do: attack, with: greataxe, target: it, dice: {d20: 10, d12: 5}, expect: {it: {hp: 92}}}
      - {until: magic}
      - {do: attack, with: greataxe, target: it, dice: {d20: 10, d12: 5}, expect: {it: {hp: 83}}}
      - {until: blessed}
      - {do: attack, with: claw, target: it, dice: {d20: 10}, expect: {it: {hp: 76}}}
