# Sentences of traits.

# What is always so, after "@": modifiers.
ability_to:
  - ["has <edges>", $1]
  - ["can breathe (both )?(air and water|water and air)|can hold its breath for {n} (minutes?|hours?)", [{rule: breathes_water}]]
  - ["doesn't (provoke|trigger) (an )?opportunity attacks? when it flies out of (an enemy|a creature)'s reach", [{rule: never_provokes_flying}]]
  - ["doesn't (provoke|trigger) (an )?opportunity attacks?( when it moves out of an enemy's reach)?", [{rule: never_provokes}]]
  - ["can climb difficult surfaces, including (along|upside down on) ceilings, without (needing to make|making|requiring) an ability check", [{rule: climbs_ceilings}]]
  - ["can move through a space as narrow as (1|one) inch( wide)? without (squeezing|expending extra movement to do so)", [{rule: fits_any_gap}]]
  - ["can move through any opening large enough for a tiny {word}( {word})?", [{rule: fits_any_gap}]]
  - ["can enter (a|an enemy's|a hostile) ?(creature's )?space and stop there", [{rule: stops_in_spaces}]]
  - ["can occupy another creature's space and vice versa", [{rule: shares_spaces}]]
  - ["can't regain hit points or gain temporary hit points", [{rule: no_healing}, {rule: no_temp_hp}]]
  - ["can move through (other )?creatures and objects as if they were difficult terrain", [{rule: passes_through}]]
  - ["can burrow through nonmagical, unworked earth and stone", [{rule: burrows_rock}]]
  - ["can move across and climb icy surfaces without needing to make an ability check", [{rule: walks_on_ice}]]
  - ["ignores difficult terrain", [{rule: ignores_difficult_terrain}]]
  - ["needn't spend extra movement to move a creature it is grappling", [{rule: drags_freely}]]
  - ["can't shape-shift|is immune to any spell or effect that would alter its form", [{rule: no_shapeshift}]]
  - ["can take one reaction on every turn (of|in) (a )?combat", [{rule: reacts_every_turn}]]
  - ["can see <n> ft into the ethereal plane (when it is|while) on the material plane(,? and vice versa)?", [{rule: sees_ethereal, if: {apart_at_most: $1}}]]
  - ["automatically succeeds on saves against spells and other magical effects, and the attack rolls of spells automatically miss it",
     [{succeeds: save, if: magical}, {fails: attacked, if: spell}]]
  - ["<ability_to>,? and ({me} )?<ability_to>", [$1, $2]]

# The defenses that numbers.c finds to hold only sometimes.
against:
  - ["<types> from nonmagical (attacks|weapons|weapon attacks)", {value: $1, with: {if: [{any: [melee, ranged]}, {not: {any: [magical, {weapon_is: magic}, {under: magic-weapon}]}}]}}]
  - ["nonmagical <types>", {value: $1, if: [{not: {any: [magical, {weapon_is: magic}, {under: magic-weapon}]}}]}]
  - ["damage from spells", {value: all, if: [spell]}]

trait:
  - ["@ <ability_to>", [{feature: {modifiers: $1}}]]
  - ["(while|if|when) <own_state>, {me} <ability_to>", [{feature: {requires: [$1], modifiers: $2}}]]
  - ["@ <ability_to> (while|if|when) <own_state>", [{feature: {requires: [$2], modifiers: $1}}]]
  - ["attack rolls against @ (are made with|have) disadvantage unless @ (has the incapacitated condition|is incapacitated)",
     [{feature: {requires: [{not: {has: incapacitated}}], modifiers: [{disadvantage: attacked}]}}]]
  - ["(magical darkness doesn't impede @'s darkvision|unimpeded by magical darkness)", [{feature: {modifiers: [{rule: sees_in_magical_darkness}]}}]]
  - ["@'s jump distance is determined using its dexterity rather than its strength", [{feature: {modifiers: [{rule: jumps_by_dex}]}}]]
  - ["@'s long jump is up to <n> ft and its high jump is up to <n> ft,? with or without a running start",
     [{feature: {modifiers: [{long_jump: $1}, {high_jump: $2}, {rule: jumps_without_run}]}}]]
  - ["with a <n> ft running start, @ can long jump up to <n> ft", [{feature: {modifiers: [{long_jump: $2, if: {running: $1}}]}}]]
  - ["@ can burrow through solid rock at half its burrow(ing)? speed and leaves a {n} ft (diameter|wide) tunnel in its wake", [{feature: {like: tunneler}}]]
  - ["@ ignores movement restrictions caused by webs, and {me} knows the location of any other creature in contact with the same web", [{feature: {like: web-walker}}]]
  - ["@ ignores movement restrictions caused by web(s|bing)", [{feature: {modifiers: [{wards_off: restrained, if: {using: [web, web-strand]}}]}}]]
  - ["@ deals double damage to objects and structures", [{feature: {like: siege-monster}}]]
  - ["@ can breathe only underwater", [{feature: {like: gills}}]]
  - ["@ (has the invisible condition|is invisible)", [{feature: {modifiers: [{advantage: initiative}], triggers: [{when: start, do: {condition: invisible}}]}}]]
  - ["@ sheds bright light in a <n> ft radius and dim light (for|in) an additional <n> ft", [{feature: {aura: {zone: {emanation: $1}, bright: true, dim: $2}}}]]
  - ["the ground in a <n> ft (emanation originating from|radius around) @ is difficult terrain",
     [{feature: {aura: {zone: {emanation: $1}, difficult: true, affects: on_ground}}}]]
  - ["while in a <n> ft emanation originating from @, @ and its allies have <edges>, provided <own_state>",
     [{feature: {aura: {zone: {emanation: $1}, affects: [ally, {self: $3}], modifiers: $2}}}]]
  - ["@'s weapon attacks are magical", [{feature: {triggers: [{when: start, do: {effect: magic-weapon}}]}}]]

  # Defenses.
  - ["resistance to <against>", [{feature: {modifiers: [{kind: resistance, with: $1}]}}]]
  - ["immunity to <against>", [{feature: {modifiers: [{kind: immunity, with: $1}]}}]]
  - ["<defense> to <against> (that aren't|not made with) (silver(ed)?|adamantine|cold iron)( or (silver(ed)?|adamantine))?( weapons)?",
     [{feature: {modifiers: [{kind: $1, with: $2}], missing: [weapons of that metal]}}]]
  - ["vulnerability to piercing damage from weapons wielded by creatures under the effect of a bless spell",
     [{feature: {modifiers: [{vulnerability: piercing, if: [weapon, {under: bless}]}], block: {conditional_vulnerabilities: [piercing]}}}]]
  - ["if @ fails a save, it can choose to succeed instead", [{feature: {when: fails_save}}, succeed, {go: nowhere}]]
  - ["if @ is subjected to an effect that allows it to make a dexterity save to take only half damage, {me} instead takes no damage if it succeeds on the save,? \
      and only half damage if it fails", [{feature: {modifiers: [{rule: evasion}]}}]]
  - ["{me} can't use this trait (if it has the incapacitated condition|while incapacitated)", [{feature: {requires: [{not: {has: incapacitated}}]}}]]
  - ["if damage reduces @ to 0 hit points, it (makes|must make) a constitution save ([(]dc 5 plus the damage taken[)]|with a dc of 5 ?[+] ?the damage taken),? \
      unless the damage is <types> or from a critical hit",
     [{feature: {triggers: [{when: dropping, if: {not: {any: [critical, {damage_type: $1}]}},
                             do: [{to: self, do: [{save: con, dc: {of: damage, plus: 5}}]}]}]}}]]
  - ["{succeeds}, @ drops to 1 hit point instead", [{go: success}, {survive: 1}, {go: nowhere}]]
  - ["if @ takes <n> damage or less that would reduce it to 0 hit points, it is reduced to 1 hit point instead",
     [{feature: {triggers: [{when: dropping, if: {at_least: [$1, damage]}, do: {to: self, do: {survive: 1}}}]}}]]
  - ["whenever @ is subjected to <type> damage, it (takes no damage and instead )?regains a number of hit points equal to the {type} damage dealt",
     [{feature: {triggers: [{when: taking_damage, if: {damage_type: $1}, do: {to: self, do: {heal: {of: damage, type: $1}}}}],
                 modifiers: [{immunity: $1}]}}]]
  - ["@ regains <dice> hit points at the start of (each of its turns|its turn)( if <own_state>)?",
     [{feature: {triggers: [{when: turn_start, if: [$2, {not: {under: seared}}], do: {heal: $1}}]}}]]
  - ["if @ takes <types>, this trait doesn't function (on|at the start of) {my} next turn",
     [{feature: {triggers: [{when: damaged, if: {damage_type: $1}, do: {to: self, do: {effect: seared}}}, {when: turn_start, do: {end_effect: seared}}],
                 needs: triggers}}]]
  - ["@ dies only if it starts its turn with 0 hit points and doesn't regenerate",
     [{feature: {modifiers: [{rule: lingers}], triggers: [{when: turn_start, if: {hp_at_most: 0}, do: kill}], needs: triggers}}]]

  # Moments.
  - ["{me} takes <damage> if it ends its turn inside an object", [{feature: {triggers: [{when: turn_end, if: inside_wall, do: {damage: $1}}]}}]]
  - ["@ takes <damage> (if|when) it starts its turn in sunlight", [{feature: {triggers: [{when: turn_start, if: {in_light: sunlight}, do: {damage: $1}}]}}]]
  - ["if @ takes <types>, (?=its? )<states> until the end of its next turn",
     [{feature: {triggers: [{when: damaged, if: {damage_type: $1}, do: [{to: self, do: [{lasting: {until: target_turn_end, with: $2}}]}]}]}}]]
  - ["@ explodes when it dies|when @ dies, it explodes( {colour})?", [{feature: {triggers: [{when: dies, do: [here]}]}}]]
  - ["when @ dies, (it explodes( {colour})?,? and )?<aimed>", [{feature: {triggers: [{when: dies, do: [here]}]}}, $1]]
  - ["<own_turn>, <aimed>", [{feature: {triggers: [{when: $1, do: [here]}]}}, $2]]
  - ["<own_turn>, <aimed> unless @ (has the incapacitated condition|is incapacitated)",
     [{feature: {requires: [{not: {has: incapacitated}}], triggers: [{when: $1, do: [here]}]}}, $2]]
  - ["<own_turn>, @ deals <damage> to any creature grappling it",
     [{feature: {triggers: [{when: $1, do: {each: {emanation: 120}, if: holding, do: {damage: $2}}}]}}]]
  - ["<own_turn>, @ deals <damage> to any creature it is grappling or any creature grappling it",
     [{feature: {triggers: [{when: $1, do: {each: {emanation: 120}, if: {any: [held, holding]}, do: {damage: $2}}}]}}]]
  - ["<score> save: dc <n>, <comer>", [{feature: {triggers: [{with: $3, do: [here_with_target]}]}}, {save: $1, dc: $2, fail: []}, {go: nowhere}]]
  - ["<comer> (?=must|takes)<effects>", [{feature: {triggers: [{with: $1, do: [here_with_target]}]}}, $2]]
  - ["(a|any) creature that (touches @ or (that )?)?hits {me} with a melee attack( roll)?( while within <n> ft of {me})? <effects>",
     [{feature: {triggers: [{when: struck, if: [melee, {within: $1}], do: [here_with_target]}]}}, $2]]
  - ["at the start of its turn, @ can (gain|choose to gain) advantage on all melee weapon attack rolls( it makes)? during that turn, but attack rolls against it have \
      advantage until the start of its next turn",
     [{feature: {when: turn_start}}, {to: self, do: [{effect: $id, until: this_turn_ends, modifiers: {advantage: attack, if: [melee, weapon]}},
                                                      {effect: exposed, until: source_turn_start, modifiers: {advantage: attacked}}]}, {go: nowhere}]]

  # Attacking.
  - ["<charge>, (the|that) (target|creature) takes an extra <extra>( from the attack)?",
     [{feature: {triggers: [{when: hitting, with: $1, do: {extra_damage: $2}}, {when: hits, with: $1, do: [here_with_target]}]}}]]
  - ["<charge>, (?!.* extra )<effects>", [{feature: {triggers: [{when: hits, with: $1, do: [here_with_target]}]}}, $2]]
  - ["once per turn, @ (can deal|deals) an extra <extra> to a creature it hits with a weapon attack if <test>",
     [{feature: {once_a_turn: true, when: hitting, if: [weapon], with: $2}}, {extra_damage: $1}, {go: nowhere}]]
  - ["(once per turn, )?@ deals an extra <extra> when it hits a target with a weapon attack and has advantage on the attack roll, or when the target is within 5 ft of \
      an ally of {me} that isn't incapacitated and {me} doesn't have disadvantage on the attack roll",
     [{feature: {once_a_turn: true, when: hitting, if: [weapon, {any: [had_advantage, {all: [{ally_near: 5}, {not: had_disadvantage}]}]}]}},
      {extra_damage: $1}, {go: nowhere}]]
  - ["when @ reduces a creature to 0 hit points with a melee attack on its turn, {me} can take a bonus action to <deeds>",
     [{feature: {cost: bonus, when: deals_damage, if: [dropped, melee, {self: its_turn}]}}, $1]]

  # Bonus Actions, as they were printed in 2014.
  - ["(on each of its turns, )?@ can (take|use) the <standard> action as a bonus action( on each of its turns)?", [{feature: {cost: bonus, grants: $1}}]]
  - ["on each of its turns, @ can use a bonus action to take the <standard> action", [{feature: {cost: bonus, grants: $1}}]]
  - ["while <own_state>, @ can take the <standard> action as a bonus action", [{feature: {cost: bonus, requires: [$1], grants: $2}}]]
  - ["as a bonus action, <opening>", [{feature: {cost: bonus}}, $1]]
  - ["<casting>", $1]

  # Sentences that add nothing to the one before.
  - ["while doing so, @ doesn't disturb the material it moves through", []]
  - ["additionally, difficult terrain composed of ice or snow doesn't cost it extra movement", [{feature: {needs: modifiers}}]]
  - ["(a melee weapon deals one extra die of its damage when @ hits with it|when @ hits with (any|a metal melee|a melee) weapon, (it|the weapon) deals an extra \
      {dice} {type} damage) [(](already )?included (in the attacks?|below)[)]", [{feature: {support: no_combat_effect}}]]
  - ["<idle>", [{feature: {support: no_combat_effect, implied: $1}}]]

own_turn:
  - ["at the (start|beginning) of each of {my} turns", turn_start]
  - ["at the end of each of {my} turns", turn_end]
charge:
  - ["if @ moves at least <n> ft straight towards? a (target|creature) and then hits it with (an?|its) <choices>( attack)? on the same turn",
     {if: [{charged: $1}, {using: $2}]}]
extra:
  - ["<damage>", $1]
  - ["<dice> damage", [$1 same]]

# What cannot matter in a fight.
idle:
  - ["(if @ dies( (outside|in) {colour})?|if (it dies|destroyed)), .*(gains a new body|returns to life|revives|reforms) .*in ({dice} (days|hours)).*", true]
  - ["only a wish spell can prevent this trait from functioning", true]
  - ["the new body appears (in an unoccupied space )?within .*", true]
  - ["@ can (communicate with|speak with|mimic|perfectly recall|pinpoint the location of) .*(?<!creatures)", true]
  - ["a (creature that hears the sounds|hearer) can (tell|discern) (they|the sounds) are imitations .*check", true]
  - ["@ knows if it hears a lie", true]
  - ["@ (counts as|is considered to be) .* for the purposes? of determining its carrying capacity", true]
  - ["@ doesn't (require|need) (food|drink|sleep)(({and}|{or}) (food|drink|sleep))*", true]
