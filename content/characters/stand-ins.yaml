# What a character has in place of a custom class, species or background. The rest is for its player to state.
stand_ins:
  - name: Custom Class
    hit_die: 8
    primary: []
    first:
      gives: {skills: 4, armor: [light, medium, heavy, shield], weapons: [simple, martial]}
    defaults:
      species: human
      background: soldier
      abilities: [dex, con, wis, str, int, cha]
      skills: [perception, athletics, stealth, insight]
      feats: [alert, ability-score-improvement]
      weapons: [dagger]
    levels:
      4: {gives: {feats: 1}}
      8: {gives: {feats: 1}}
      12: {gives: {feats: 1}}
      16: {gives: {feats: 1}}
      19: {gives: {boons: 1}}
  - name: Custom Species
  - name: Custom Background
    abilities: [str, dex, con, int, wis, cha]
    with: {gives: {origin_feats: 1, skills: 2}}
