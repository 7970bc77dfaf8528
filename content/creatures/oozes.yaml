features:
  - name: Split
    when: [taking_damage, damaged]
    requires: {size_at_most: large, not: {any: [{size_at_most: small}, {hp_at_most: 9}]}}
    # Damage that it wholly shrugs off never comes to `damaged`.
    if:
      any:
        - [{at: taking_damage}, {self: {under: cut}}, {at_least: [{of: damage, type: [lightning, slashing]}, damage]}]
        - [{at: damaged}, {any: [{self: {under: cut}}, [{self: bloodied}, {not: was_bloodied}]]}]
    triggers:
      when: taking_damage
      do:
        to: self
        do:
          if: {damage_type: [lightning, slashing]}
          then: {effect: cut, until: this_turn_ends}
          else: {end_effect: cut}
    do: {to: self, do: {split: target}}
  - name: Corrode Weapon
    do:
      effect: corroded-weapon
      stacks: true
      count: 1
      modifiers:
        - {bonus: {of: count, times: -1}, to: attack, if: same_weapon}
        - {fails: attack, if: [same_weapon, {at_least: [count, 5]}]}
  - id: cube-engulf
    name: Engulf
    do:
      # It is put outside first, which shows whether there is a space for it.
      - to: source
        do: {effect: filled, stacks: true, count: 0}
      - {if: {source: {under: surging}}, then: {effect: met}}
      - make_room
      - if:
          any:
            - {size_at_most: medium, not: {at_least: [{of: count, in: filled}, 4]}}
            - {size_at_most: large, not: {at_least: [{of: count, in: filled}, 1]}}
        then:
          save: dex
          dc: 12
          no_cover: true
          disadvantage_if: {source: {not: {under: surging}}}
          fails_if: {not: {within: 5}}
          damage: 3d6 acid
          half: true
          fail:
            if: alive
            then:
              - if: {size_at_most: medium}
                then: {to: source, do: {count: 1, in: filled}}
                else: {to: source, do: {count: 4, in: filled}}
              - effect: engulfed
                also: restrained
                carried: true
                modifiers: [{rule: inside_source}, {rule: no_verbal}]
                while: {source: {within: 0}}
                triggers: {when: source_turn_start, do: {damage: 3d6 acid}}
                escape: 12
                escape_with: athletics
                helpers: true
                on_escape: {if: {not: its_turn}, then: {to: self, do: {damage: 3d6 acid}}}
                on_end:
                  - if: {size_at_most: medium}
                    then: {to: source, do: {count: -1, in: filled}}
                    else: {to: source, do: {count: -4, in: filled}}
                  - end_effect: suffocating
                  - make_room
              - run: suffocating

creatures:
  - name: Black Pudding
    size: large
    type: ooze
    cr: 4
    ac: 7
    hp: 68
    hit_dice: 8d10+24
    speed: {walk: 20, climb: 20}
    abilities: {str: 16, dex: 5, con: 16, int: 1, wis: 6, cha: 1}
    senses: {blindsight: 60}
    damage_immunities: [acid, cold, lightning, slashing]
    condition_immunities: [charmed, deafened, exhaustion, frightened, grappled, prone, restrained]
    traits:
      - amorphous
      - name: Corrosive Form
        triggers:
          - {when: struck, if: melee, do: {damage: 1d8 acid}}
          - &eats_weapons
            when: [damaged, dropping]
            if:
              - weapon_is: [simple, martial]
              - not: {weapon_is: ammunition}
              - not: ranged
              - nonmagical
            do: {run: corrode-weapon}
        ruling: &wrecked Attacks with a destroyed weapon miss. A thrown weapon is left as it was.
      - spider-climb
    actions:
      - name: Dissolving Pseudopod
        attack: melee
        to_hit: 5
        reach: 10
        damage: 4d6+3 acid
        on_hit: {run: corrode-armor}
    reactions:
      - {like: split, do: {to: self, do: [{split: black-pudding}, {regain: reaction}]}}

  - name: Gelatinous Cube
    size: large
    type: ooze
    cr: 2
    ac: 6
    hp: 63
    hit_dice: 6d10+30
    speed: 15
    abilities: {str: 14, dex: 3, con: 20, int: 1, wis: 6, cha: 1}
    senses: {blindsight: 60}
    damage_immunities: [acid]
    condition_immunities: [blinded, charmed, deafened, exhaustion, frightened, prone]
    traits:
      - name: Ooze Cube
        # It closes behind one who has come in, so that one who saves is put outside.
        modifiers:
          rule: shares_spaces
          if: {not: {any: [its_turn, {anyone: [{within: 0}, {not: {under: engulfed}}]}]}}
        triggers:
          when: steps
          whose: others
          if: [enemy, {within: 0}, {not: {under: engulfed}}, {self: {not: {under: engulfed}}}]
          do: {run: cube-engulf}
        ruling: A Tiny creature fills as much of it as a Small one. It makes way for its own side.
      - name: Transparent
        triggers:
          when: start
          do:
            - effect: unnoticed
              condition: invisible
              while: hidden
              ends_on: steps
              modifiers: {succeeds: check, if: {skill: stealth}}
            - hide: 15
        ruling: It starts hidden at DC 15, until any foe finds it.
    actions:
      - {name: Pseudopod, attack: melee, to_hit: 4, reach: 5, damage: 3d6+2 acid}
      - name: Engulf
        requires: can_move
        options:
          - option: anywhere
            do:
              - effect: surging
                modifiers: {rule: stops_in_spaces, if: {not: {at_least: [{of: count, in: filled}, 4]}}}
                triggers:
                  when: steps
                  do: {each: {emanation: 0}, if: [enemy, {not: {under: met}}], do: {run: cube-engulf}}
              - {move: {of: speed}, safely: true}
              - &halt {to: self, do: [{end_effect: surging}, {each_under: met, do: {end_effect: met}}]}
          - option: neighbour
            range: 5
            requires: {at_least: [speed, 15]}
            if: [{size_at_most: large}, {not: {at_least: [{of: count, in: filled}, 4]}}]
            do:
              - {to: self, do: [{end_effect: unnoticed}, {effect: surging}]}
              - run: cube-engulf
              - *halt
        ruling: With `neighbour`, its move takes it onto one creature beside it and back.

  - name: Gray Ooze
    size: medium
    type: ooze
    cr: 1/2
    ac: 9
    hp: 22
    hit_dice: 3d8+9
    speed: {walk: 10, climb: 10}
    abilities: {str: 12, dex: 6, con: 16, int: 1, wis: 6, cha: 2}
    skills: {stealth: 2}
    senses: {blindsight: 60}
    resistances: [acid, cold, fire]
    condition_immunities: [blinded, charmed, deafened, exhaustion, frightened, grappled, prone, restrained]
    traits:
      - amorphous
      - {name: Corrosive Form, triggers: *eats_weapons, ruling: *wrecked}
    actions:
      - name: Pseudopod
        attack: melee
        to_hit: 3
        reach: 5
        damage: 2d8+1 acid
        on_hit: {run: corrode-armor}

  - name: Ochre Jelly
    size: large
    type: ooze
    cr: 2
    ac: 8
    hp: 52
    hit_dice: 7d10+14
    speed: {walk: 20, climb: 20}
    abilities: {str: 15, dex: 6, con: 14, int: 2, wis: 6, cha: 1}
    senses: {blindsight: 60}
    resistances: [acid]
    damage_immunities: [lightning, slashing]
    condition_immunities: [charmed, deafened, exhaustion, frightened, grappled, prone, restrained]
    traits:
      - amorphous
      - spider-climb
    actions:
      - {name: Pseudopod, attack: melee, to_hit: 4, reach: 5, damage: 3d6+2 acid}
    reactions:
      - {like: split, do: {to: self, do: [{split: ochre-jelly}, {regain: reaction}]}}
