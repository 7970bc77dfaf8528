items:
  - name: Potion of Healing
    with:
      name: Potion of Healing
      kind: bonus_action
      uses: 1
      recovers: never
      target: any
      range: 5
      do: {heal: 2d4+2}
  - name: Ring of Protection
    attunes: true
    with: {name: Ring of Protection, gives: {ac: 1}, modifiers: {bonus: 1, to: save}}
