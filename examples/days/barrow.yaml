# fray day examples/days/barrow.yaml
name: A day in the barrow
party:
  name: party
  members:
    - {class: fighter, level: 3}
    - {class: rogue, level: 3}
    - {class: cleric, level: 3}
    - {class: wizard, level: 3}
fights:
  - {name: Wolves on the moor, foes: [{creature: wolf, count: 5}], distance: 60}
  - {name: The gate, foes: [{creature: skeleton, count: 6}]}
  - rest: short
  - {name: The tomb, foes: [{creature: wight}, {creature: zombie, count: 4}], map: {size: [14, 12], light: dim}, distance: 20}
