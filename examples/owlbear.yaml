# Your own characters as stat blocks. `player` gives them death saves, and `level` gives an XP rating.
name: Owlbear at the camp
distance: 30
sides:
  - name: party
    members:
      - {creature: brenna}
      - {creature: pip}
      - {creature: oswin, current_hp: 11}
  - name: owlbear
    tactics: simple
    members:
      - {creature: owlbear}
creatures:
  - name: Brenna
    player: true
    level: 2
    ac: 18
    hp: 20
    abilities: {str: 16, dex: 12, con: 14}
    actions:
      - {name: Longsword, attack: melee, to_hit: 5, damage: 1d8+3 slashing}
    bonus_actions:
      - {name: Second Wind, uses: 2, requires: bloodied, do: {heal: 1d10+2}}
  - name: Pip
    player: true
    level: 2
    size: small
    ac: 14
    hp: 15
    abilities: {dex: 17, con: 12}
    actions:
      - name: Shortbow
        attack: ranged
        to_hit: 5
        range: [80, 320]
        damage: 1d6+3 piercing
        on_hit: # Sneak Attack
          - if: {any: [had_advantage, {ally_near: 5}]}
            then: {damage: 1d6 piercing}
  - name: Oswin
    player: true
    level: 2
    ac: 16
    hp: 17
    abilities: {str: 14, con: 14, wis: 16}
    skills: {medicine: 5}
    actions:
      - {name: Mace, attack: melee, to_hit: 4, damage: 1d6+2 bludgeoning}
    bonus_actions:
      - {name: Healing Word, uses: 3, target: any, range: 60, if: [ally, bloodied], do: {heal: 2d4+3}}
