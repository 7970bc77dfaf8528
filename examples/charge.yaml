# Ash is trained, so it moves on its rider's turn and cannot attack. Ember is given its head, and tramples.
name: Charge across the ford
map:
  rows:
    - "..........~~........"
    - "..........~~........"
    - "..........::........"
    - "...................."
    - "...................."
    - "...................."
    - "...................."
    - "..........::........"
    - "..........~~........"
    - "..........~~........"
sides:
  - name: riders
    members:
      - {creature: warhorse, id: ash, at: [1, 2]}
      - {creature: warhorse, id: ember, trained: false, at: [1, 6]}
      - {creature: lancer, id: isolde, riding: ash}
      - {creature: lancer, id: tomas, riding: ember}
  - name: footmen
    members:
      - {creature: warrior-infantry, count: 6, at: [[14, 2], [14, 3], [14, 4], [14, 5], [14, 6], [14, 7]]}
creatures:
  - name: Lancer
    player: true
    ac: 18
    hp: 28
    abilities: {str: 16, con: 14}
    actions:
      - {name: Lance, attack: melee, to_hit: 5, reach: 10, damage: 1d10+3 piercing}
