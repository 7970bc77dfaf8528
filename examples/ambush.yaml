name: Ambush on the road
distance: 40
sides:
  - name: escort
    members:
      - {creature: knight, player: true}
      - {creature: guard, count: 2}
      - {creature: scout}
  - name: raiders
    members:
      - {creature: ogre}
      - {creature: goblin-warrior, count: 3}
      - {creature: wolf, count: 2}
