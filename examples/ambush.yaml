name: Ambush on the road
distance: 40
sides:
  - name: party
    members:
      - {name: Brenna, class: fighter, level: 3, species: dwarf}
      - {name: Osric, class: cleric, level: 3}
      - {name: Pip, class: rogue, level: 3, species: halfling}
      - {name: Ilse, class: wizard, level: 3, species: elf}
  - name: raiders
    members:
      - {creature: ogre}
      - {creature: bugbear-warrior}
      - {creature: goblin-warrior, count: 4}
      - {creature: worg, count: 2}
