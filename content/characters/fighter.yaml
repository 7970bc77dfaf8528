classes:
  - name: Fighter
    hit_die: 10
    primary: [str, dex]
    either: true
    first:
      gives:
        saves: [str, con]
        skills: 2
        skill_list: [acrobatics, animal-handling, athletics, history, insight, intimidation, persuasion, perception,
                     survival]
        armor: [light, medium, heavy, shield]
        weapons: [simple, martial]
    later:
      gives: {armor: [light, medium, shield], weapons: [martial]}
    defaults:
      species: human
      background: soldier
      abilities: [str, con, dex, wis, cha, int]
      skills: [athletics, perception, acrobatics, insight, survival]
      feats: [defense, archery, skilled, ability-score-improvement, boon-of-combat-prowess]
      armor: {1: chain-mail, 4: splint-armor, 6: plate-armor}
      shield: true
      weapons: [longsword, javelin]
    levels:
      1:
        - gives: {styles: 1, masteries: {by: class_level, rows: {1: 3, 4: 4, 10: 5, 16: 6}}}
        - name: Second Wind
          kind: bonus_action
          uses: {by: class_level, rows: {1: 2, 4: 3, 10: 4}}
          recovers: one
          do: {heal: {amount: 1d10, of: class_level}}
      2:
        - name: Action Surge
          uses: {by: class_level, rows: {2: 1, 17: 2}}
          recovers: short
          once_a_turn: true
          do: {regain: action}
      4: {gives: {feats: {by: class_level, rows: {4: 1, 6: 2, 8: 3, 12: 4, 14: 5, 16: 6}}}}
      5: {gives: {attacks: {by: class_level, rows: {5: 2, 11: 3, 20: 4}}}}
      19: {gives: {boons: 1}}
    subclass:
      id: champion
      name: Champion
      levels:
        3:
          - name: Improved Critical
            modifiers: {critical_from: 19, if: {any: [weapon, unarmed]}}
