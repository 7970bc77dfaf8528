# The statements that any game or trigger can make about a creature. "Statement Heal" runs for `heal`.
features:
  - {name: Statement Damage, do: {damage: {of: damage, type: same}}}
  - {name: Statement Heal, do: {heal: {of: healing}}}
  - {name: Statement Temp HP, do: {temp_hp: {of: healing}}}
  - {name: Statement Kill, do: kill}
  - {name: Statement Revive, do: {revive: {of: healing}}}
  - name: Statement Condition
    options: &conditions
      [blinded, charmed, deafened, frightened, incapacitated, invisible, paralyzed, petrified, poisoned, prone, restrained,
       stunned, unconscious]
    do: {condition: chosen}
  - {name: Statement Remove, options: *conditions, do: {remove: chosen}}
  - {name: Statement Teleport, target: point, do: teleport}
  - {name: Statement Summon, target: point, form: {}, do: {summon: form}}
