# The plain creatures that the scripted tests are played with.
creatures:
  - id: fighter
    ac: 15
    hp: 30
    actions:
      - {id: sword, attack: melee, to_hit: 5, damage: 1d8+3 slashing}
      - {id: bow, attack: ranged, to_hit: 5, range: [80, 320], damage: 1d8+3 piercing}
  - id: dummy
    ac: 10
    hp: 200
    actions:
      - {id: club, attack: melee, to_hit: 0, damage: 10 bludgeoning}
      - {id: sling, attack: ranged, to_hit: 0, range: 200, damage: 10 bludgeoning}
