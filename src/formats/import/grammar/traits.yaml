# Sentences of traits.

# What is always so, after "@": modifiers. Each `if` is a list, so that more can join it.
ability_to:
  - ["(has|have|gains?) <edges>", $1]
  - ["can breathe (both )?(in )?(air and (under)?water|water and air|air or water)( with equal ease)?|can hold its breath for (up to )?({n}|one|an) (minutes|hours)", [{rule: breathes_water}]]
  - ["can breathe air and water, but (it )?(needs to|must) be submerged at least once (every ({n}|{word}) hours|a day) to avoid (suffocating|suffocation)( outside water)?", [{rule: breathes_water}]]
  - ["(doesn't (require|need)|requires no) ({need},? (or |and )?)*(air|to breathe)(,? (or |and )?{need})*|doesn't breathe", [{rule: breathes_water}]]
  - ["doesn't (provoke|trigger) (an )?opportunity attacks? when it flies out of ((an? )?(enemy|creature)'s )?reach", [{rule: never_provokes_flying}]]
  - ["doesn't (provoke|trigger) (an )?opportunity attacks?( when it moves out of (an enemy|a creature)'s reach)?", [{rule: never_provokes}]]
  - ["can (climb|use its climb speed)( even)?( on)? difficult surfaces,? (including|and|even) (along|upside down( and)? on) ceilings(, without (needing to make|making|requiring|needing) an ability check)?",
     [{rule: climbs_ceilings}]]
  - ["can (move|pass|squeeze) through (a space|an opening|spaces?) as narrow as ((1|one) inch|1 ft)( wide)?( without (squeezing|expending extra movement to do so))?", [{rule: fits_any_gap}]]
  - ["(can )?move through (any )?opening large enough for (a )?(tiny ({word}|@)( {word}| @)?|pebble|coin|rat)", [{rule: fits_any_gap}]]
  - ["can enter (an enemy's|a hostile creature's) space and stop there", [{rule: stops_in_foes_spaces}]]
  - ["can enter (a |another )?(creature's )?space and stop there", [{rule: stops_in_spaces}]]
  - ["can occupy (another creature's space|the same space as another creature)( and vice.versa)?", [{rule: shares_spaces}]]
  - ["can't (regain|gain) hp or (gain )?temporary hp", [{rule: no_healing}, {rule: no_temp_hp}]]
  - ["can (move|pass) through (other )?creatures and objects as( if it were)? difficult terrain", [{rule: passes_through}]]
  - ["can burrow through nonmagical, unworked earth( and |/)stone( without disturbing (it|the material it moves through))?", [{rule: burrows_rock}]]
  - ["can move across( and climb)? icy surfaces without needing to make an ability check", [{rule: walks_on_ice}]]
  - ["can (walk|move) (on|across) (the surface of )?(water|liquids?)( as if it were (harmless, )?solid ground)?", [{rule: walks_on_water}]]
  - ["ignores difficult terrain", [{rule: ignores_difficult_terrain}]]
  - ["needn't spend extra movement to move a creature it is grappling", [{rule: drags_freely}]]
  - ["can't shape-shift|is immune to (any (spell or )?effect|spells and effects) that would alter its form", [{rule: no_shapeshift}]]
  - ["can take (one reaction on every turn (of|in) (a )?combat|a reaction on each creature's turn)", [{rule: reacts_every_turn}]]
  - ["can see <n> ft into the ethereal plane (when it is|while) on the material plane(, and vice versa)?", [{rule: sees_ethereal, if: [{apart_at_most: $1}]}]]
  - ["can see invisible creatures( and objects)?( as if it were visible)?", [{rule: sees_invisible}]]
  - ["takes no (falling damage|damage from falling|damage from falls)", [{rule: falls_gently}]]
  - ["can't be knocked prone", [{condition_immunity: prone}]]
  - ["can't be <any_conditions>", [{condition_immunity: $1}]]
  - ["magic can't put {me} to sleep|can't be put to sleep by magic", [{wards_off: unconscious, if: [magical]}]]
  - ["scores a critical hit on a roll of <n>( or |-)20", [{critical_from: $1}]]
  - ["automatically succeeds on saves against spells and other magical effects, and the attack rolls of spells automatically miss it",
     [{succeeds: save, if: [magical]}, {fails: attacked, if: [spell]}]]
  - ["(is resistant|has resistance) <resisted>", $1]
  - ["(is immune|are immune|has immunity) <ignored>", $1]
  - ["(is vulnerable|has vulnerability) <dreaded>", $1]
  - ["<ability_to>[,;]? (and )?({me} )?<ability_to>", [$1, $2]]
  - ["magical effects can't reduce its speed or cause it to be restrained", [{rule: unslowed_by_magic}, {wards_off: restrained, if: [magical]}]]
  - ["magical darkness doesn't impede {my} darkvision", [{rule: sees_in_magical_darkness}]]
  - ["is immune to (all )?diseases?", []]
  - ["can breathe underwater", [{rule: breathes_water}]]
  - ["can move through any (space|opening) without squeezing", [{rule: fits_any_gap}]]
  - ["(gets|has) <count> (extra|additional) reactions?( each round)? that can (be used only|only be used) for opportunity attacks", [{reactions: $1}]]
  - ["is unaffected by difficult terrain", [{rule: ignores_difficult_terrain}]]
  - ["makes all (its )?attacks with advantage", [{advantage: attack}]]
  - ["makes all ranged attacks with disadvantage", [{disadvantage: attack, if: [ranged]}]]
  - ["can't use (its )?blindsight while deafened", [{rule: no_blindsight, if: [{self: {has: deafened}}]}]]
  - ["doesn't (provoke|trigger) (an )?opportunity attacks? when it flies or swims out of ((an? )?(enemy|creature)'s )?reach",
     [{rule: never_provokes_flying}, {rule: never_provokes, if: [{self: underwater}]}]]
  - ["doesn't (provoke|trigger) (an )?opportunity attacks? when it swims out of ((an? )?(enemy|creature)'s )?reach", [{rule: never_provokes, if: [{self: underwater}]}]]
  - ["can move through (other )?creatures and objects", [{rule: passes_through}, {rule: ignores_difficult_terrain, if: [{self: inside_wall}]}]]
  - ["can enter and end its turn in other creatures'?s? spaces", [{rule: stops_in_spaces}]]
  - ["(pass|move) through (a space|an opening) as narrow as 1 inch wide without squeezing", [{rule: fits_any_gap}]]
  - ["can climb( difficult)? surfaces, including upside( down on)? ceilings, without needing to make an ability check", [{rule: climbs_ceilings}]]
  - ["can see into both the material( plane)? and ethereal plane", [{rule: sees_ethereal}]]
  - ["can move at (its )?full speed(, carrying the grappled creature along with it| (when|while) (dragging|carrying) a (grappled creature|creature it has grappled))", [{rule: drags_freely}]]
  - ["gains? a [+]<n> bonus to saves", [{bonus: $1, to: save}]]
  - ["has an? <mode>(ing|ming)? speed of <n> ft", [{gains_speed: $1, feet: $2}]]
  - ["makes all attacks with advantage and all attacks against it are made with advantage", [{advantage: [attack, attacked]}]]
  - ["leaves? (behind )?no tracks( or other traces of its passage)?|can't be flanked", []]
  - ["is immune to (any )?effects? that turns? undead", [{succeeds: save, if: [{using: turn-undead}]}]]
  - ["can see ethereal creatures and objects", [{rule: sees_ethereal}]]

# Defenses. Where a book speaks of Resistance to a condition, it means Advantage on rolls against it.
resisted:
  - ["to <against>", [{kind: resistance, with: $1}]]
  - ["to <any_conditions>( conditions?)?", [{advantage: [save, check], if: [{against: $1}]}]]
  - ["<resisted>{and} <resisted>", [$1, $2]]
ignored:
  - ["to <against>", [{kind: immunity, with: $1}]]
  - ["to (being )?<any_conditions>( conditions?)?", [{condition_immunity: $1}]]
  - ["to exhaustion and the <any_conditions> conditions?", [{condition_immunity: [exhaustion, $1]}]]
  - ["<ignored>{and} <ignored>", [$1, $2]]
dreaded:
  - ["to <against>", [{kind: vulnerability, with: $1}]]
  - ["to <any_conditions>( conditions?)?", [{disadvantage: [save, check], if: [{against: $1}]}]]
against:
  - ["<types>", {value: $1}]
  - ["<types> from nonmagical (attacks|weapons|weapon attacks)( <metal>)?", {value: $1, if: [nonmagical, {any: [melee, ranged]}], with: $2}]
  - ["nonmagical <types>( attacks)( <metal>)?", {value: $1, if: [nonmagical, {any: [melee, ranged]}], with: $2}]
  - ["nonmagical <types>", {value: $1, if: [nonmagical]}]
  - ["damage from nonmagical(, <non_metal>)? (weapons|attacks)", {value: [bludgeoning, piercing, slashing], if: [nonmagical, {any: [melee, ranged]}], with: $1}]
  - ["damage from spells", {value: all, if: [spell]}]
metal:
  - ["(that isn't|not made (with|of)|that isn't made (with|of)) <metals>( weapons)?", $1]
non_metal:
  - ["non-?<metals>", $1]
metals:
  - ["silver(ed)?", {if: [{not: {weapon_is: silvered}}]}]
  - ["adamantine", {if: [{not: {weapon_is: adamantine}}]}]
  - ["(cold )?iron", {if: [{not: {weapon_is: cold_iron}}]}]
  - ["<metals> or <metals>", {with: [$1, $2]}]

# Sentences that stand by themselves.
passive:
  - ["{also}@(, including its equipment,|'s(?= have))? (also )?<ability_to>", [{feature: {modifiers: $1}}]]
  - ["<edges>", [{feature: {modifiers: $1}}]]
  - ["{also}(while |if |when )?<own_state>, ({me} )?<ability_to>", [{feature: {modifiers: [{for_each: $2, if: [{self: $1}]}]}}]]
  - ["(while )?<own_state>, <edges>", [{feature: {modifiers: [{for_each: $2, if: [{self: $1}]}]}}]]
  - ["{also}@ <ability_to> (while|if|when) <own_state>", [{feature: {modifiers: [{for_each: $1, if: [{self: $2}]}]}}]]
  - ["resistance <resisted>", [{feature: {modifiers: $1}}]]
  - ["immunity <ignored>", [{feature: {modifiers: $1}}]]
  - ["vulnerability <dreaded>", [{feature: {modifiers: $1}}]]
  - ["(an? )?{word}( and {word})? doesn't (require|need) air(,? (or |and )?{need})*", [{feature: {modifiers: [{rule: breathes_water}]}}]]
  - ["difficult surfaces even ceilings no ability check", [{feature: {modifiers: [{rule: climbs_ceilings}]}}]]
  - ["immune: form-altering spells/effects", [{feature: {modifiers: [{rule: no_shapeshift}]}}]]
  - ["move through space at least 1 ft wide without squeezing", [{feature: {modifiers: [{rule: fits_any_gap}]}}]]
  - ["move through (others|creatures)/objects as difficult terrain", [{feature: {modifiers: [{rule: passes_through}]}}]]
  - ["(blind|can't sense) beyond( this| that)?( radius| range| distance)?", [{feature: {modifiers: [{rule: no_sight}]}}]]
  - ["{my} perception (is )?{n} (when|while) perceiving by {senses}",
     [{feature: {modifiers: [{advantage: check, if: {skill: perception}}], ruling: its keener sense gives Advantage on Perception}}]]
  - ["while in sunlight, @ has disadvantage on attack rolls, and its perception is {n} when perceiving by sight",
     [{feature: {like: sunlight-sensitivity, ruling: its lower score is Disadvantage on checks}}]]
  - ["attack rolls against @ (are made with|have) disadvantage unless @ (has the incapacitated condition|is incapacitated)",
     [{feature: {modifiers: [{disadvantage: attacked, if: {self: {not: {has: incapacitated}}}}]}}]]
  - ["(ranged )(attack rolls|attacks) against @ have disadvantage", [{feature: {modifiers: [{disadvantage: attacked, if: ranged}]}}]]
  - ["magic(al)? darkness doesn't (impede|impair) {my} (dark)?vision|unimpeded by magical darkness|{my} darkvision penetrates magical darkness|penetrates magical darkness",
     [{feature: {modifiers: [{rule: sees_in_magical_darkness}]}}]]
  - ["@'s jump distance is determined using its dex rather than its str", [{feature: {modifiers: [{rule: jumps_by_dex}]}}]]
  - ["({my} long jump is (up to )?<n> ft and its high jump is up to <n> ft|@ can jump (horizontally )?up to <n> ft( horizontally)? and (vertically up to )?<n> ft( vertically)?), (with or )?without a running start",
     [{feature: {modifiers: [{long_jump: $1$3}, {high_jump: $2$4}, {rule: jumps_without_run}]}}]]
  - ["with a <n> ft running start, @ can long jump up to <n> ft", [{feature: {modifiers: [{long_jump: $2, if: {running: $1}}]}}]]
  - ["@ can long jump up to <n> ft", [{feature: {modifiers: [{long_jump: $1}]}}]]
  - ["@ ignores movement restrictions (caused|imposed) by web(s|bing)", [{feature: {modifiers: [{wards_off: restrained, if: {using: [web, web-strand]}}]}}]]
  - ["@ sheds bright light in an? <n> ft radius and dim light( for| in| to)? an (additional|extra) <n> ft", [{feature: {aura: {zone: {emanation: $1}, bright: true, dim: $2}}}]]
  - ["@ sheds dim light in an? <n> ft radius", [{feature: {aura: {zone: {emanation: $1}, dim_light: true}}}]]
  - ["the ground (in a <n> ft (emanation originating from|radius around)|within <n> ft of) @ is difficult terrain",
     [{feature: {aura: {zone: {emanation: $1$2}, difficult: true, affects: on_ground}}}]]
  - ["({my} )?weapon attacks are (considered )?magical|{my} attacks are magical", [{feature: {modifiers: [{rule: magic_weapons}]}}]]
  - ["<type> damage dealt by @ ignores resistance to {type} damage(, but not {type} immunity)?|\
      creatures with resistance to <type> damage doesn't have resistance to the {type} damage dealt by @",
     [{feature: {modifiers: [{ignores_resistance: $1$2}]}}]]
  - ["{me} takes <damage> if it ends (its )?turn (inside|in) (an? )?(solid )?object", [{feature: {triggers: [{when: turn_end, if: inside_wall, do: {damage: $1}}]}}]]
  - ["@ takes <damage> (if|when) it starts its turn in sunlight", [{feature: {triggers: [{when: turn_start, if: {in_light: sunlight}, do: {damage: $1}}]}}]]
  - ["{also}<idle>", [{feature: {support: no_combat_effect, implied: $1}}]]
  - ["<kinds> have disadvantage on attack rolls against @", [{feature: {modifiers: [{disadvantage: attacked, if: {any: $1}}]}}]]
  - ["ranged attacks against @ are made with disadvantage", [{feature: {modifiers: [{disadvantage: attacked, if: ranged}]}}]]
  - ["if in sunlight: disadvantage on attacks/ability checks", [{feature: {modifiers: [{disadvantage: [attack, check], if: {self: {in_light: sunlight}}}]}}]]
  - ["{my} stealth is {n} (while )?in <terrains>", [{feature: {modifiers: [{advantage: check, if: [{skill: stealth}, {self: {tag: $1}}]}], ruling: its higher score is Advantage}}]]
  - ["{my} stealth is {n} while underwater", [{feature: {modifiers: [{advantage: check, if: [{skill: stealth}, {self: underwater}]}], ruling: its higher score is Advantage}}]]
  - ["while (in contact with|touching) a web, @ knows the (exact )?location of (any )?other creatures? (in contact with|touching) (the same|that) web",
     [{feature: {triggers: [{when: [turn_start, turn_end, moved], whose: anyone, if: {self: {in_zone_of: web}},
                             do: {each: {emanation: 15}, if: [hidden, {in_zone_of: web}], do: {effect: felt, while: hidden, modifiers: {rule: known_to_source}}}}]}}]]
  - ["moving through difficult terrain doesn't cost {me} extra movement", [{feature: {modifiers: [{rule: ignores_difficult_terrain}]}}]]
  - ["{my} <names> are magical", [{feature: {modifiers: [{rule: magic_weapons}], ruling: all its weapon attacks count as magical, implied: $1}}]]
  - ["{my} melee (weapon )?attacks score a critical hit on (a roll of |a )?<n>( or |-)20", [{feature: {modifiers: [{critical_from: $1, if: melee}]}}]]
  - ["(when|while) in (an? )?<terrains>, {me} <ability_to>", [{feature: {modifiers: [{for_each: $2, if: [{self: {tag: $1}}]}]}}]]
  - ["(while )?out of water, @ can hold its breath for {n} (minutes|hours)", [{feature: {support: no_combat_effect}}]]
  - ["any critical hit against (@|{word}) becomes a normal hit", [{feature: {modifiers: [{rule: no_critical_hits}]}}]]
  - ["(all )?<type> damage dealt by @ ignores {type} resistance,? but not {type} immunity", [{feature: {modifiers: [{ignores_resistance: $1}]}}]]
  - ["difficult terrain composed of <terrains> doesn't cost @ extra movement",
     [{feature: {modifiers: [{rule: ignores_difficult_terrain, if: {self: {tag: $1}}}]}}]]
  - ["difficult terrain composed of (nonmagical )?plants doesn't cost @ extra movement",
     [{feature: {modifiers: [{rule: ignores_difficult_terrain, if: {self: {tag: [in-forest, in-grass]}}}]}}]]
  - ["@ can grant (resistance to <type> damage|<type> resistance) to (a rider( while it is on @)?|anyone riding it)",
     [{feature: {aura: {zone: {emanation: 5}, affects: is_rider, modifiers: {resistance: $1$2}}}}]]
  - ["{my} weapon attacks are magical and deal an extra {dice} {type} damage on a hit [(]included in the attacks?[)]", [{feature: {modifiers: [{rule: magic_weapons}]}}]]
  - ["{my} stealth is {n} (while )?flying", [{feature: {modifiers: [{advantage: check, if: [{skill: stealth}, {self: {not: on_ground}}]}], ruling: its higher score is Advantage}}]]

trait:
  - ["@ emanates an aura in an? <n> ft emanation while it doesn't have the incapacitated condition",
     [{feature: {requires: [{not: {has: incapacitated}}], triggers: [{when: turn_start, whose: others, if: [{within: $1}], do: [here_with_target]}]}}]]
  - ["whenever @ starts its turn bloodied, roll 1d6",
     [{feature: {triggers: [{when: turn_start, if: [bloodied, {not: {under: berserk}}], do: {table: 1d6, rows: {6: {effect: berserk, while: bloodied}}}}]}}]]
  - ["on a 6, @ goes berserk|once @ goes berserk, it (remains|continues to be) (so|berserk) until it is destroyed or it is no longer bloodied|\
      if no creature is near enough to move to and attack, @ attacks an object", [{feature: {needs: triggers.0.do.table}}]]
  - ["on each of its turns while berserk, @ attacks the nearest creature it can see",
     [{feature: {needs: triggers.0.do.table, triggers: [{when: turn_start, if: {under: berserk}, do: [{compel: rampage}, {spend: [action, bonus, movement]}]}]}}]]
  - ["@ can (burrow|move) through solid rock at half its burrow(ing)? speed, and (it )?(leaves|can leave) a {n} ft (diameter|wide(, {n} ft high)?) tunnel in its wake", [{feature: {like: tunneler}}]]
  - ["@ ignores movement restrictions caused by webs, and {me} knows the location of any other creature in contact with the same web", [{feature: {like: web-walker}}]]
  - ["(@ (deals|does) )?double damage to objects( and |/)structures", [{feature: {like: siege-monster}}]]
  - ["@ (can (only )?breathe (only )?underwater|breathes only water)(?<!can breathe underwater)", [{feature: {like: gills}}]]
  - ["@ (has the invisible condition|is invisible)", [{feature: {modifiers: [{advantage: initiative}], triggers: [{when: start, do: {condition: invisible}}]}}]]
  - ["while in a <n> ft emanation originating from @, @ and its allies have <edges>, provided <own_state>",
     [{feature: {aura: {zone: {emanation: $1}, affects: [ally, {self: $3}], modifiers: $2}}}]]
  - ["@ and (any |all )?<company> within <n> ft( of {me})?( have|:) <edges>", [{feature: {aura: {zone: {emanation: $2}, affects: {any: [is_self, $1]}, modifiers: $3}}}]]
  - ["(each |all )?<company> within <n> ft( of @)? <ability_to>", [{feature: {aura: {zone: {emanation: $2}, affects: [{not: is_self}, $1], modifiers: $3}}}]]
  - ["(if|when) @ is motionless at the start of combat, it has advantage on its initiative roll",
     [{feature: {modifiers: [{advantage: initiative}], ruling: it is taken to start a fight motionless}}]]

  # Defenses.
  - ["vulnerability to piercing damage from weapons wielded by creatures under the effect of a bless spell",
     [{feature: {modifiers: [{vulnerability: piercing, if: [weapon, {under: bless}]}], block: {conditional_vulnerabilities: [piercing]}}}]]
  - ["(if|when) @ fails a save, {me} can (choose to succeed|count it as a success) instead|choose to succeed failed save", [{feature: {when: fails_save}}, succeed]]
  - ["when (it|@) does( so)?, (it |its |some of its )?{flourish}( fall away and {flourish})?(( which| fall away and) turns? (in)?to {flourish})?", [{feature: {needs: when}}]]
  - ["if @ has no more uses of this ability, its ac is reduced to <changed_ac> until it finishes a long rest",
     [{feature: {needs: when, modifiers: [{ac: $1, if: {not: {at_least: [left, 1]}}}]}}]]
  - ["(if|when) @ is subjected to an effect that allows it to make a dex save to take only half damage, {me} instead takes no damage if it succeeds( on the save)?, \
      and (only )?half damage if it fails(, provided <own_state>)?", [{feature: {modifiers: [{rule: evasion, if: [{self: $1}]}]}}]]
  - ["{me} can't use this trait (if it has the incapacitated condition|while incapacitated)", [{feature: {requires: [{not: {has: incapacitated}}]}}]]
  - ["if damage reduces @ to 0 hp, it (makes|must make) a con save ([(]dc 5 plus the damage taken[)]|with (a )?dc (of |equal to )?5 ?[+] ?the damage taken), \
      unless the damage is <types> or from a critical hit",
     [{feature: {triggers: [{when: dropping, if: {not: {any: [critical, {damage_type: $1}]}},
                             do: [{to: self, do: [{save: con, dc: {of: damage, plus: 5}}]}]}]}}]]
  - ["{succeeds}, {me} drops to 1 hp instead", [{go: success}, {survive: 1}, {go: nowhere}]]
  - ["if @ takes <n> (damage or less|or less damage) that would reduce it to 0 hp, it is (reduced to 1 hp instead|instead reduced to 1 hp)",
     [{feature: {triggers: [{when: dropping, if: {at_least: [$1, damage]}, do: {to: self, do: {survive: 1}}}]}}]]
  - ["when @ is reduced to 0 hp but not killed outright, it (can )?drops? to 1 hp instead",
     [{feature: {triggers: [{when: dropping, if: {not: outright}, do: {to: self, do: {survive: 1}}}]}}]]
  - ["(whenever|when|if) @ is subjected to <type>( damage)?, it (takes no damage and (instead )?|instead )?regains (a number of )?hp equal to the {type}( damage)? dealt",
     [{feature: {triggers: [{when: taking_damage, if: {damage_type: $1}, do: {to: self, do: {heal: {of: damage, type: $1}}}}],
                 modifiers: [{immunity: $1}]}}]]
  - ["@ regains <dice> hp at the start of (each of its turns|its turn)( (if|as long as) <own_state>)?",
     [{feature: {triggers: [{when: turn_start, if: [$2, {not: {under: seared}}], do: {heal: $1}}]}}]]
  - ["@ regains <dice> hp at the start of its turn if it has at least 1 hp and hasn't taken <types> since its last turn",
     [{feature: {triggers: [{when: turn_start, if: [{not: {hp_at_most: 0}}, {not: {under: seared}}], do: {heal: $1}},
                            {when: damaged, if: {damage_type: $2}, do: {to: self, do: {effect: seared}}}, {when: turn_start, do: {end_effect: seared}}]}}]]
  - ["if @ takes <types>, this( trait)? doesn't function (on|at the start of) {my} next turn",
     [{feature: {triggers: [{when: damaged, if: {damage_type: $1}, do: {to: self, do: {effect: seared}}}, {when: turn_start, do: {end_effect: seared}}],
                 needs: triggers}}]]
  - ["@ (only )?(dies|is destroyed)( only)? if it starts (its )?turn (with|at) 0 hp and doesn't regenerate",
     [{feature: {modifiers: [{rule: lingers}], triggers: [{when: turn_start, if: {hp_at_most: 0}, do: kill}], needs: triggers}}]]

  # Moments.
  - ["(if|when|whenever|each time) @ takes <types>, (?=its? )(it )?<states> until the end of its next turn",
     [{feature: {triggers: [{when: damaged, if: {damage_type: $1}, do: [{to: self, do: [{lasting: {until: target_turn_end, with: $2}}]}]}]}}]]
  - ["(if|when|whenever) @ takes <types>, it (?=must)<save>", [{feature: {triggers: [{when: damaged, if: {damage_type: $1}, do: [{to: self, do: [here_with_target]}]}]}}, $2]]
  - ["(when|whenever|if) <trigger>, {me} (?=regains|gains)<deeds>", [{feature: {triggers: [{with: $1, do: $2}]}}]]
  - ["@ explodes when it dies|when (@ dies, {bursts}|it dies, @ explodes( {flourish})?)", [{feature: {triggers: [{when: dies, do: [here]}]}}]]
  - ["when @ dies, ({bursts}, and )?<aimed>", [{feature: {triggers: [{when: dies, do: [here]}]}}, $1]]
  - ["<own_turn>, <aimed>", [{feature: {triggers: [{when: $1, do: [here]}]}}, $2]]
  - ["<own_turn>, <aimed> unless @ (has the incapacitated condition|is incapacitated)",
     [{feature: {requires: [{not: {has: incapacitated}}], triggers: [{when: $1, do: [here]}]}}, $2]]
  - ["<own_turn>, @ deals <damage> to any creature grappling it",
     [{feature: {triggers: [{when: $1, do: {each: {emanation: 120}, if: holding, do: {damage: $2}}}]}}]]
  - ["<own_turn>, @ deals <damage> to any creature it is grappling or any creature grappling it",
     [{feature: {triggers: [{when: $1, do: {each: {emanation: 120}, if: {any: [held, holding]}, do: {damage: $2}}}]}}]]
  - ["<ability> save: dc <n>, <comer>", [{feature: {triggers: [{with: $3, do: [here_with_target]}]}}, {save: $1, dc: $2, fail: []}, {go: nowhere}]]
  - ["((when|if) )?<comer>(, (it|(that )?creature))?(:| (?=must|takes|makes)) ?<effects>", [{feature: {triggers: [{with: $1, do: [here_with_target]}]}}, $2]]
  - ["<toucher>( (?=must|takes|makes)<effects>|: <damage>)",
     [{feature: {triggers: [{when: struck, with: $1, do: [here_with_target]}]}}, $2, {damage: $3}]]
  - ["at the start of its turn, @ can (gain|choose to gain) advantage on all melee weapon attack rolls( it makes)? during that turn, but attack rolls against it have \
      advantage until the start of its next turn",
     [{feature: {when: turn_start}}, {to: self, do: [{effect: $id, until: this_turn_ends, modifiers: {advantage: attack, if: [melee, weapon]}},
                                                      {effect: exposed, until: source_turn_start, modifiers: {advantage: attacked}}]}, {go: nowhere}]]

  # Attacking.
  - ["<charge>, (that )?(target|creature) takes (an )?extra <extra>( from the attack)?",
     [{feature: {triggers: [{when: hitting, with: $1, do: {extra_damage: $2}}, {when: hits, with: $1, do: [here_with_target]}]}}]]
  - ["<charge>, (that )?(target|creature) takes (an )?extra <extra> and <effects>",
     [{feature: {triggers: [{when: hitting, with: $1, do: {extra_damage: $2}}, {when: hits, with: $1, do: [here_with_target]}]}}, $3]]
  - ["<charge>, (?!.* extra )<effects>", [{feature: {triggers: [{when: hits, with: $1, do: [here_with_target]}]}}, $2]]
  - ["once per turn, @ (can deal|deals) an extra <extra> to a creature it hits with a weapon attack if <test>",
     [{feature: {once_a_turn: true, when: hitting, if: [weapon], with: $2}}, {extra_damage: $1}, {go: nowhere}]]
  - ["(once per turn, )?@ deals (an )?extra <extra> when it hits?( a target| a creature)? with a weapon attack (and( it)?|while it) has advantage( on the attack( roll)?)?, or when ({my} )?target is within 5 ft of \
      an ally of {me}( that isn't incapacitated)? (and|while) {me} doesn't have disadvantage on the attack( roll)?",
     [{feature: {once_a_turn: true, when: hitting, if: [weapon, {any: [had_advantage, {all: [{ally_near: 5}, {not: had_disadvantage}]}]}]}},
      {extra_damage: $1}, {go: nowhere}]]
  - ["when @ reduces a creature to 0 hp with a melee attack on its turn, {me} can (take|use) a bonus action to <deeds>",
     [{feature: {cost: bonus, when: deals_damage, if: [dropped, melee, {self: its_turn}]}}, $1]]

  # Bonus Actions, as they were printed in 2014.
  - ["(on each of its turns, )?@ can (take|use) the <standard> action as a bonus action( on each of its turns)?", [{feature: {cost: bonus, grants: $1}}]]
  - ["(on each of its turns, )?@ can use a bonus action to take the <standard> action", [{feature: {cost: bonus, grants: $1}}]]
  - ["while <own_state>, {me} can take the <standard> action as a bonus action", [{feature: {cost: bonus, requires: [$1], grants: $2}}]]
  - ["as a bonus action, <opening>", [{feature: {cost: bonus}}, $1]]
  - ["@ can <deeds> as a bonus action|@ can use a bonus action to <deeds>", [{feature: {cost: bonus}}, $1, $2]]
  - ["(?=@ can use (its|an) action)<shifting>", [{feature: {cost: action}}, $1]]
  - ["<casting>", $1]

  # Sentences that add nothing to the one before.
  - ["while doing so, {me} doesn't disturb the material (it moves through|through which it moves)", []]
  - ["{also}difficult terrain composed of ice or snow doesn't cost {me} extra (movement|moment)", [{feature: {needs: modifiers}}]]
  - ["(a )?creatures? (with immunity|immune) to {type} damage (is|are) still immune to @'s {type} damage", [{feature: {needs: modifiers.0.ignores_resistance}}]]
  - ["(when @ makes a dex save against an effect that deals half damage on a success, it takes? no damage on a success and half damage on a failure|\
      if subject to effect that allows dex save for half damage takes no damage on success and only half if it fails)", [{feature: {modifiers: [{rule: evasion}]}}]]
  - ["while <own_state>, {me} regains <dice> hp at the start of its turn if <own_state>", [{feature: {triggers: [{when: turn_start, if: [$1, $3], do: {heal: $2}}]}}]]
  - ["(when|whenever) @ takes <types>, <aimed>", [{feature: {triggers: [{when: damaged, if: {damage_type: $1}, do: [here]}]}}, $2]]
  - ["when breathing air, it must immerse itself in water once every {n} hours or begin to suffocate", [{feature: {needs: modifiers}}]]
  - ["if {me} takes <types> or damage from holy water, this trait doesn't function (on|at the start of) {my} next turn",
     [{feature: {triggers: [{when: damaged, if: {any: [{damage_type: $1}, {using: holy-water}]}, do: {to: self, do: {effect: seared}}}, {when: turn_start, do: {end_effect: seared}}],
                 needs: triggers}}]]
  - ["if @ is targeted by a magic missile spell or a spell that requires a ranged attack roll, roll 1d6",
     [{feature: {triggers: [{when: targeted, if: {any: [{using: magic-missile}, {all: [spell, ranged]}]}, do: {table: 1d6, rows: {1: cancel, 6: reflect}}}]}}]]
  - ["on a 1-5, @ is unaffected|on a 6, @ is unaffected and reflects the spell, turning the caster into the target", [{feature: {needs: triggers.0.do.table}}]]
  - ["{gear} isn't transformed", [{feature: {needs: support}}]]
  - ["its original appearance is restored when it finishes a long rest", [{feature: {needs: when}}]]
  - ["@ can (use )?<standard> as a bonus action", [{feature: {cost: bonus, grants: $1}}]]
  - ["@ can <standard> as a bonus action (if|while) <own_state>", [{feature: {cost: bonus, requires: [$2], grants: $1}}]]
  - ["as an action, <opening>", [{feature: {cost: action}}, $1]]
  - ["whenever a creature is reduced to 0 hp within <n> ft of @, @ regains <dice> hp",
     [{feature: {triggers: [{when: dropping, whose: others, if: {within: $1}, do: {to: self, do: {heal: $2}}}]}}]]
  - ["(while|if|when) <own_state>, ({flourish}, and )?<comer> <effects>",
     [{feature: {triggers: [{with: $2, if: [{self: $1}], do: [here_with_target]}]}}, $3]]
  - ["(when @ hasn't (unleashed|exhaled)|after @ uses) its <action>, {things}( (within|across) (it|its body))?( and {things})?", [{feature: {implied: $1}}]]
  - ["(when|if) <comer>, @ can force (it|the creature) to make <dc> if @ isn't incapacitated and can see the creature",
     [{feature: {triggers: [{with: $1, if: [enemy, seen, {self: {not: {has: incapacitated}}}], do: [here_with_target]}]}}, {with: $2, fail: []}, {go: nowhere}]]
  - ["(when|if) <comer> and the two of it can see each other, @ can force (it|the creature) to make <dc> if @ isn't incapacitated",
     [{feature: {triggers: [{with: $1, if: [enemy, seen, sees, {self: {not: {has: incapacitated}}}], do: [here_with_target]}]}}, {with: $2, fail: []}, {go: nowhere}]]
  - ["<comer> must make <dc>, unless @ is incapacitated",
     [{feature: {triggers: [{with: $1, if: [{self: {not: {has: incapacitated}}}], do: [here_with_target]}]}}, {with: $2, fail: []}, {go: nowhere}]]
  - ["a creature that starts its turn (grappling or grappled by|grappled by or grappling) @ takes <damage>",
     [{feature: {triggers: [{when: turn_start, whose: others, if: {any: [held, holding]}, do: {damage: $1}}]}}]]
  - ["{also}a creature (that grapples or is grappled by|grappled by or grappling) @ takes <damage> at the start of @'s turn",
     [{feature: {triggers: [{when: turn_start, do: {each: {emanation: 120}, if: {any: [held, holding]}, do: {damage: $1}}}]}}]]
  - ["a creature that touches @ or hits it with a melee attack for the first time on a turn takes <damage>",
     [{feature: {triggers: [{when: struck, if: [melee, {not: {put_under: $id}}], do: [{damage: $1}, {effect: $id, until: this_turn_ends}]}]}}]]
  - ["while <own_state>, <toucher> takes <damage>", [{feature: {triggers: [{when: struck, if: [{self: $1}], with: $2, do: {damage: $3}}]}}]]
  - ["after scoring a critical hit on its turn, @ can (immediately )?<deeds>", [{feature: {when: hits, if: [critical, {self: its_turn}]}}, $1]]
  - ["once per turn, when @ (hits (a creature |a target )?with <an_attack>|makes <an_attack> and hits), (the target takes|it (can )?deals?) an extra <extra>",
     [{feature: {once_a_turn: true, when: hitting, with: [$1, $2]}}, {extra_damage: $3}, {go: nowhere}]]
  - ["(if|when) @ takes <types>, it {plain} {plain}(;|, and) <states> until the end of its next turn",
     [{feature: {triggers: [{when: damaged, if: {damage_type: $1}, do: [{to: self, do: [{lasting: {until: target_turn_end, with: $2}}]}]}]}}]]
  - ["@ (explodes when it (drops|is reduced) to 0 hp)|when @ (drops|is reduced) to 0 hp, {bursts}", [{feature: {triggers: [{when: dies, do: [here]}]}}]]
  - ["if @ (begins|starts) its turn within 5 ft of an ally that isn't incapacitated, its movement doesn't provoke opportunity attacks",
     [{feature: {triggers: [{when: turn_start, if: {anyone: [ally, {within: 5}, {not: {has: incapacitated}}]}, do: {effect: $id, until: this_turn_ends, modifiers: {rule: never_provokes}}}]}}]]
  - ["@ and (any |all )?<company> within <n> ft( of {me})? make saves against being turned with advantage",
     [{feature: {aura: {zone: {emanation: $2}, affects: {any: [is_self, $1]}, modifiers: {advantage: save, if: {using: turn-undead}}}}}]]
  - ["(each |all )?<company> within <n> ft of @ <ability_to> (while|as long as) <own_state>",
     [{feature: {aura: {zone: {emanation: $2}, affects: [{not: is_self}, $1, {self: $4}], modifiers: $3}}}]]
  - ["while <own_state>, <company> within <n> ft( of {me})? <ability_to>",
     [{feature: {aura: {zone: {emanation: $3}, affects: [{not: is_self}, $2, {self: $1}], modifiers: $4}}}]]
  - ["@ can tunnel through earth and solid rock, leaving behind a {n} ft diameter tunnel", [{feature: {modifiers: [{rule: burrows_rock}], triggers: [{when: steps, if: inside_wall, do: {tunnel: 10}}]}}]]
  - ["@ (can breathe only underwater|breathes water) and can hold its breath for {n} (minutes|hours)( while in air)?", [{feature: {modifiers: [{rule: breathes_water}]}}]]
  - ["@ is invisible as per a greater invisibility spell", [{feature: {modifiers: [{advantage: initiative}], triggers: [{when: start, do: {condition: invisible}}]}}]]
  - ["if @ makes a save against an effect that deals half damage on a success, it takes no damage on a success and half damage on a failure",
     [{feature: {modifiers: [{rule: evasion}], missing: [saves other than Dexterity]}}]]
  - ["when (it|@) does( so)?, one of (the )?{word} {things} shatters", [{feature: {needs: when}}]]

company:
  - ["(its )?all(y|ies)|friendly creatures?|creatures of {my} choice", ally]
  - ["friendly <kinds>", {all: [ally, {any: $1}]}]
  - ["<kinds>", {any: $1}]
  - ["<creature>", {creature: $1}]
own_turn:
  - ["at the start of (each of )?{my} turns?", turn_start]
  - ["at the end of (each of )?{my} turns?", turn_end]
toucher:
  - ["(a|an|any|each) <noun> (that|who) (touches {me} or (that )?)?hits {me} with (a )?melee attack( roll)?( while within <n> ft( of {me})?)?", {if: [melee, {within: $2}], with: $1}]
charge:
  - ["if @ moves at least <n> ft (straight |in a straight line )?(toward|to) (a )?(target|creature|foe) and (then )?hits( it| that target)? with (an? )?<names> (on|in|during) the same turn",
     {if: [{charged: $1}, {using: $2}]}]
extra:
  - ["<damage>", $1]
  - ["<dice> damage", [$1 same]]
