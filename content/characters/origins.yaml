species:
  - name: Human
    with:
      - gives: {skills: 1, origin_feats: 1}
      - name: Heroic Inspiration
        uses: 1
        when: fails_roll
        do: {reroll: 0}

backgrounds:
  - name: Acolyte
    abilities: [int, wis, cha]
    feat: magic-initiate
    choices: {magic-initiate: cleric}
    with: {gives: {origin_feats: 1, proficient: [insight, religion]}}
  - name: Criminal
    abilities: [dex, con, int]
    feat: alert
    with: {gives: {origin_feats: 1, proficient: [sleight-of-hand, stealth]}}
  - name: Sage
    abilities: [con, int, wis]
    feat: magic-initiate
    choices: {magic-initiate: wizard}
    with: {gives: {origin_feats: 1, proficient: [arcana, history]}}
  - name: Soldier
    abilities: [str, dex, con]
    feat: savage-attacker
    with: {gives: {origin_feats: 1, proficient: [athletics, intimidation]}}
