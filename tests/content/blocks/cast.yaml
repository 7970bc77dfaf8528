# Their damage is flat, so the dice of a test are the block's. A hero hits on a 5, and a dummy on a 10.
creatures:
  - id: hero
    level: 5
    ac: 10
    hp: 100
    abilities: {str: 16}
    spellcasting: {ability: int, dc: 14, to_hit: 6}
    slots: [2, 2]
    multiattack: 2
    actions:
      - {id: longsword, attack: melee, to_hit: 5, damage: 10 slashing}
      - {id: longbow, attack: ranged, to_hit: 5, range: [150, 600], damage: 10 piercing}
  - id: dummy
    ac: 10
    hp: 100
    multiattack: 2
    actions:
      - {id: club, attack: melee, to_hit: 0, damage: 10 bludgeoning}
      - {id: shout, range: 60, do: {save: wis, dc: 13, damage: 10 psychic}}
