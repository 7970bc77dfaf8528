# Does rolling Initiative by group make results more extreme?
#   fray compare examples/initiative.yaml --vary initiative=individual,group --trials 4000
name: A party against a mob
sides:
  - name: party
    members:
      - {class: fighter, level: 2}
      - {class: barbarian, level: 2}
      - {class: rogue, level: 2}
      - {class: paladin, level: 2}
  - name: mob
    members:
      - {creature: goblin-warrior, count: 9}
