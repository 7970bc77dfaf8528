# Commands with many parts: walls, summons, forms, pools, several areas and two kinds of slot.
map: {size: [12, 10]}
distance: 15
round_limit: 3
sides:
  - members:
      - {class: wizard, level: 17, spells: [meteor-swarm, wall-of-fire, magic-circle, fireball, magic-missile, misty-step, polymorph, dispel-magic, telekinesis]}
      - {class: {warlock: 3, paladin: 5}}
      - {class: druid, level: 6}
      - {creature: warhorse}
  - members: [{creature: ogre, hp: 400}, {creature: spy, hp: 300}, {creature: adult-green-dragon}]
