format: 1
creatures:
  - name: "Ada"
    class: "paladin"
    level: 6
    weapons: ["greatsword +1", "javelin"]
    armor: plate-armor
    shield: false
    species: human
    background: soldier
    feats: [savage-attacker, defense, alert, ability-score-improvement]
    abilities: {str: 19, dex: 10, con: 14, int: 8, wis: 12, cha: 14}
    skills: [insight, perception, persuasion]
    expertise: []
    masteries: [greatsword, javelin]
    spells: [bless, cure-wounds, shining-smite, lesser-restoration, divine-favor, searing-smite]
    choices: {paladin-style: [feat], size: [medium]}
