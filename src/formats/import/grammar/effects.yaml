# What befalls a target.

duration:
  - ["until the start of {its} next turn", {until: target_turn_start}]
  - ["until the end of {its} next turn", {until: target_turn_end}]
  - ["until the start of @'s next turn", {until: source_turn_start}]
  - ["until the end of @'s next turn", {until: source_turn_end}]
  - ["until the end of (this |that |the current )?turn|until the end of its turn", {until: this_turn_ends}]
  - ["until the end of its next turn, (at which point|when) it repeats the save", {repeat_save: turn_end, repeats_once: true}]
  - ["(for )?(the next )?<rounds>", {rounds: $1}]
  - ["for the next minutes", {rounds: 10}]
  - ["until @ dies", {while: {source: alive}}]
  - ["until {it} (finishes|completes) a long rest", {tags: [until-long-rest], for_good: true}]
  - ["until {it} (finishes|completes) a short or long rest", {rounds: 600}]
  - ["until it ends its turn with @ out of line of sight", {triggers: [{when: turn_end, if: {not: source_in_sight}, do: end}]}]
  - ["until <waking>", $1]
  - ["until <freeing>", $1]
  - ["<duration>{or} (?=until|for)<duration>", {with: [$1, $2]}]
  - ["for <dice_rounds> rounds",
     {count: $1, for_good: true, triggers: [{when: source_turn_end, do: [{if: {at_least: [count, 1]}, then: {count: -1}, else: end}]}]}]
  - ["until the web is destroyed [(]<web>[)]", {object: $1, for_good: true}]
  - ["until (it is |{it} is )?(freed|cured|removed|lifted|ended) by {cure}|until magic such as {cure} removes the {word}", {for_good: true}]
  - ["for up to <rounds>", {rounds: $1}]
  - ["for the same duration", {same_duration: true}]

waking:
  - ["(another creature|someone( else)?|a creature( within 5 ft of it)?) (takes|uses) (an|its) action to ((wake|rouse) (it|the target|the sleeper)( up)?|(shake|slap)( or slap)? (it|the target|the sleeper)( awake)?)",
     {escape: 0, helpers_only: true}]
  - ["({sufferer}|the sleeper) takes (any )?damage", {ends_on: [damaged]}]
  - ["<waking>, or (if |until )?<waking>", {with: [$1, $2]}]
freeing:
  - ["(a creature|someone|{it} or (a|another) creature)(, including {sufferer},)? (takes|uses|spends) (an|its) action to {remedy}", {escape: 0, helpers: true}]
  - ["{it} (takes|uses|spends) (an|its) action to {remedy}", {escape: 0}]

# The rolls after "advantage on": modifiers that lack only their `kind`.
rolls:
  - ["(all |its |all its )?(attack rolls?|attacks)", [{value: attack}]]
  - ["(all |its )?weapon (attack rolls|attacks)", [{value: attack, if: [weapon]}]]
  - ["(all |its )?melee (attack rolls|attacks)", [{value: attack, if: [melee]}]]
  - ["(all |its )?melee weapon (attack rolls|attacks)", [{value: attack, if: [melee, weapon]}]]
  - ["(all |its )?ranged (attack rolls|attacks)", [{value: attack, if: [ranged]}]]
  - ["(all |its )?saves", [{value: save}]]
  - ["death saves", [{value: death_save}]]
  - ["(all |its )?(ability )?checks", [{value: check}]]
  - ["d20 tests", [{value: [attack, save, check]}]]
  - ["initiative( rolls| checks)?", [{value: initiative}]]
  - ["(all )?<scores> saves", [{value: save, if: [{ability: $1}]}]]
  - ["(all )?<scores> (ability )?checks", [{value: check, if: [{ability: $1}]}]]
  - ["<scores> ((ability )?checks and saves|saves and (ability )?checks)", [{value: [check, save], if: [{ability: $1}]}]]
  - ["<ability>-based attack rolls|attack rolls that use <ability>", [{value: attack, if: [{ability: $1$2}]}]]
  - ["<ability>-based d20 tests", [{value: [attack, save, check], if: [{ability: $1}]}]]
  - ["({ability} [(]<skill>[)]|<skill>) checks", [{value: check, if: [{skill: $1$2}]}]]
  - ["(dex [(]stealth[)]|stealth) checks (made )?to hide", [{value: check, if: [{skill: stealth}]}]]
  - ["(dex [(]stealth[)]|stealth)( checks)?( made| it makes)?( to hide)?( while)? (?=under|in |sub)<own_state>", [{value: check, if: [{skill: stealth}, {self: $1}]}]]
  - ["(wis [(]perception[)]|perception) checks (that rely|relying|based|that use|using)( on)? {senses}|{senses} wis [(]perception[)] checks",
     [{value: check, if: [{skill: perception}]}]]
  - ["(con )?saves( made)? to maintain (its )?concentration( on (a spell|spells))?|concentration (checks|saves)", [{value: concentration}]]
  - ["saves against (spells (and|or) (all )?(other )?magic(al)? effects|magic)|spell/magic effect saves", [{value: save, if: [magical]}]]
  - ["saves against spells", [{value: save, if: [spell]}]]
  - ["<scores> saves against (magic|spells and (other )?magical effects)", [{value: save, if: [magical, {ability: $1}]}]]
  - ["saves (against( being)?|to avoid or end|to (resist|avoid) being) <any_conditions>( conditions?)?", [{value: save, if: [{against: $1}]}]]
  - ["saves against spells,? and <any_conditions> conditions?", [{value: save, if: [{any: [spell, {against: $1}]}]}]]
  - ["saves against poison", [{value: save, if: [{any: [{against: poisoned}, {damage_type: poison}]}]}]]
  - ["saves against ((any )?effects? that turns? undead|being turned|turn undead( effects)?)", [{value: save, if: [{using: turn-undead}]}]]
  - ["(<scores> )?saves( made)? against effects that would knock it prone", [{value: save, if: [{ability: $1}, {against: prone}]}]]
  - ["((ability )?checks( and |/)saves|saves( and |/)(ability )?checks)( made)? to (escape|avoid or escape)( from)? (a grapple|grapples|being grappled)",
     [{value: [check, save], if: [{against: grappled}]}]]
  - ["(ability )?checks( made)? to escape (a grapple|grapples)", [{value: check, if: [{against: grappled}]}]]
  - ["(an |its )?(attack rolls?|attacks) against (a )?(creature|target) if ((at least )?one|1[+]) (of {my} allies|(unincapacitated )?(attacker )?ally) \
      is within <n> ft( of (that )?(creature|target))?( and (the ally |that ally |is )?(isn't incapacitated|not incapacitated|doesn't have the incapacitated condition))?",
     [{value: attack, if: [{ally_near: $1}]}]]
  - ["(attack rolls|attacks) against (any |a )?<noun>( <quality>)?", [{value: attack, with: [$1, $2]}]]
  - ["melee (attack rolls|attacks) against (any |a )?<noun>( <quality>)?", [{value: attack, if: [melee], with: [$1, $2]}]]
  - ["<rolls>(, and|,| or|, as well as) (on )?<rolls>", [$1, $2]]
  - ["attack rolls (ability checks and saves|saves and ability checks)", [{value: [attack, check, save]}]]
  - ["(dex [(]stealth[)]|stealth)( checks)?( made| it makes)?( to hide)? {in_terrain} <terrains>", [{value: check, if: [{skill: stealth}, {self: {tag: $1}}]}]]
  - ["<scores>-based (ability )?checks and saves", [{value: [check, save], if: [{ability: $1}]}]]
  - ["(its |all )?attack rolls it makes", [{value: attack}]]
  - ["(attack rolls|attacks) against (any |a )?creatures? in (the same|its) space( (with|as) it)?", [{value: attack, if: [{within: 0}]}]]
  - ["opportunity attacks", [{value: attack, if: [opportunity]}]]
  - ["<action>( rolls)? against (any |a )?<noun> <quality>", [{value: attack, if: [{using: $1}], with: [$2, $3]}]]
  - ["saves against (any )?(spells? (or|and) )?effects? that would alter its form", [{value: save, if: [{using: [polymorph, true-polymorph, flesh-to-stone]}]}]]
  - ["saves against (all )?other (spells and )?magical effects", [{value: save, if: [magical]}]]
  - ["saves (made )?against illusions", [{value: save, if: [spell, {school: illusion}]}]]
  - ["saves (made )?(to resist|against) being <any_conditions>, or knocked unconscious", [{value: save, if: [{against: [$1, unconscious]}]}]]
  - ["(saves and (ability )?checks|(ability )?checks and saves)( made)? against (being )?<any_conditions>", [{value: [check, save], if: [{against: $1}]}]]
  - ["attack rolls against (any )?(creatures|targets) (other than|that isn't) @", [{value: attack, if: [{not: is_source}]}]]
  - ["perception [(]wis[)] checks that rely on {senses}", [{value: check, if: [{skill: perception}]}]]
  - ["(attack rolls|attacks)(/| )(ability )?checks", [{value: [attack, check]}]]
# Maps have no such kinds of ground, so a scenario tags a creature that stands in one, as in `tags: in-snow`.
terrains:
  - ["<terrain>( (terrain|regions?|areas?|environments?|surroundings))?", [$1]]
  - ["<terrain>( terrain)?(, or|, and|,|/)? <terrains>", [$1, $2]]
terrain:
  - ["snow(y)?|ic[ey]|arctic", in-snow]
  - ["rock(y|s)?|ston[ey]|mountain(s|ous)?", in-rocks]
  - ["forest(s|ed)?|jungles?|wood(s|ed|lands?)|terrain with ample obscuring (plant life|vegetation)", in-forest]
  - ["swamp(s|y|land)?|marsh(es|y)?|mud(dy)?", in-swamp]
  - ["sand(y)?|deserts?", in-desert]
  - ["grass(y|lands?)?|tall grass", in-grass]
edges:
  - ["advantage( on|:) <rolls>", [{for_each: $1, kind: advantage}]]
  - ["disadvantage( on|:) <rolls>", [{for_each: $1, kind: disadvantage}]]

# A state that lasts, with its subject left out: keys of a lasting effect.
state:
  - ["(also )?({is} (also )?|has |have )?<conditions>( conditions?)?( (of|by) @| (by|with|in) {plain}( {plain}){0,3})?", {condition: $1}]
  - ["(also )?{is} knocked unconscious|falls? asleep", {condition: [unconscious]}]
  - ["(also )?(has |have |gains? |suffers? )?<edges>", {modifiers: $1}]
  - ["(all )?(attack rolls|attacks) against (it|the target) (have|are made with) advantage", {modifiers: [{advantage: attacked}]}]
  - ["(have |has )?({its} )?(movement |walking )?speed (is )?(halved|half|reduced by half)", {modifiers: [{rule: speed_halved}]}]
  - ["(have |has )?({its} |a )?speed (is |of |becomes |drops to |(is )?reduced to )?0( ft)?", {modifiers: [{rule: speed_zero}]}]
  - ["(have |has )?({its} )?speed (decreases|(is )?reduced) by <n>( ft)?", {modifiers: [{speed: -$1}]}]
  - ["{its} speed is doubled", {modifiers: [{rule: speed_doubled}]}]
  - ["{its} speed increases by <n> ft", {modifiers: [{speed: $1}]}]
  - ["{its} ac increases by <n>|(gains?|has) (a )?[+]<n>( bonus)? to (its )?ac", {modifiers: [{ac: $1$2}]}]
  - ["(takes?|has|have|suffers?) (a )?-<n>( penalty)? to (its )?ac|{its} ac is reduced by <n>", {modifiers: [{ac: -$1$2}]}]
  - ["{cannot} (take|use) (a )?reactions?", {modifiers: [{rule: no_reactions}]}]
  - ["{cannot} (take|use) ((a )?bonus actions? (or|and) (a )?reactions?|reactions or bonus actions)", {modifiers: [{rule: no_bonus_actions}, {rule: no_reactions}]}]
  - ["{cannot} (make|take) opportunity attacks", {modifiers: [{rule: no_opportunity_attacks}]}]
  - ["{cannot} regain hp", {modifiers: [{rule: no_healing}]}]
  - ["{cannot} teleport", {modifiers: [{rule: no_teleport}]}]
  - ["{cannot} cast spells", {modifiers: [{rule: no_spells}]}]
  - ["{cannot} (speak( or )?)?cast spells (with|that (have|require)) (a )?verbal components?|{cannot} speak", {modifiers: [{rule: no_verbal}]}]
  - ["{cannot} breathe|is suffocating", {triggers: [{when: turn_start, do: {run: suffocating}}], on_end: [{end_effect: suffocating}]}]
  - ["can't make more than one (melee or ranged )?attack (on|during) (its|each of its) turns?", {modifiers: [{rule: one_attack}]}]
  - ["can (take|use) (either )?an action or (a )?bonus action( on its turn)?, (but )?not both", {modifiers: [{rule: action_or_bonus}]}]
  - ["can (either )?move or take (one|an) action on its turn, (but )?not both", {modifiers: [{rule: action_or_move}]}]
  - ["gains no benefit from finishing (a )?short rests?", {modifiers: [{rule: no_short_rest}]}]
  - ["gains no benefit from finishing (a )?long rests?", {modifiers: [{rule: no_long_rest}]}]
  - ["gains no benefit from finishing a short or long rest", {modifiers: [{rule: no_short_rest}, {rule: no_long_rest}]}]
  - ["must roll (a )?1?d<n> and subtract the number rolled from (its|each) (ability checks? (and|or) attack rolls?|attack rolls? (and|or) ability checks?)( it makes)?",
     {modifiers: [{bonus: -1d$1, to: [attack, check]}]}]
  - ["subtracts <dice> from its damage rolls", {modifiers: [{bonus: -$1, to: damage}]}]
  - ["rolls <dice> whenever it makes an ability check or attack roll and subtracts the number rolled from the d20 test",
     {modifiers: [{bonus: -$1, to: [attack, check]}]}]
  - ["((has|have|gains?) vulnerability|{is} vulnerable) to <types>", {modifiers: [{vulnerability: $1}]}]
  - ["((has|have|gains?) resistance|{is} resistant) to <types>", {modifiers: [{resistance: $1}]}]
  - ["(but )?(has )?total cover (against|from) attacks( and (other )?effects?)?( from| originating)? outside( of)? ({me}|{plain})", {modifiers: [{rule: inside_source}]}]
  - ["{takes} <damage> <each_turn>( (due to|from) {colour})?", {triggers: [{when: $2, do: {damage: $1}}]}]
  - ["<each_turn>, {sufferer} takes <damage>", {triggers: [{when: $1, do: {damage: $2}}]}]
  - ["loses? <dice> hp <each_turn>( due to {colour})?", {triggers: [{when: $2, do: {lose_hp: $1}}]}]
  - ["its hp maximum decreases by {dice} every 24 hours that elapse", {}]
  - ["(attack rolls|attacks) (against|on) (it|the target) (have|are made with) disadvantage", {modifiers: [{disadvantage: attacked}]}]
  - ["(its )?movement doesn't provoke opportunity attacks", {modifiers: [{rule: never_provokes}]}]
  - ["{cannot} (breathe or speak|speak or breathe)|{cannot} breathe(, speak,)? or cast (spells with verbal components|verbal spells)",
     {modifiers: [{rule: no_verbal}], triggers: [{when: turn_start, do: {run: suffocating}}], on_end: [{end_effect: suffocating}]}]
  - ["(is )?(suffocating|at risk of suffocating)|begins? suffocating", {triggers: [{when: turn_start, do: {run: suffocating}}], on_end: [{end_effect: suffocating}]}]
  - ["(is suffocating|{cannot} breathe) unless it can breathe water",
     {triggers: [{when: turn_start, if: {not: {rule: breathes_water}}, do: {run: suffocating}}], on_end: [{end_effect: suffocating}]}]
  - ["{cannot} stand( up)?", {modifiers: [{rule: no_standing}]}]
  - ["{cannot} (fly|use its fly(ing)? speed)", {modifiers: [{loses_speed: fly}]}]
  - ["can (either )?move or take (one|an) action, (but )?not both", {modifiers: [{rule: action_or_move}]}]
  - ["{takes} <dice> ongoing <type> damage <each_turn>", {triggers: [{when: $3, do: {damage: $1 $2}}]}]
  - ["loses? <dice> hp <each_turn>,? (from|as|due to) {things}", {triggers: [{when: $2, do: {lose_hp: $1}}]}]
  - ["<each_turn>, {sufferer} loses <dice> hp( (due to|from) {colour})?", {triggers: [{when: $1, do: {lose_hp: $2}}]}]
  - ["regains <dice> hp <each_turn>", {triggers: [{when: $2, do: {heal: $1}}]}]
  - ["(must )?(succeed on|make) <dc> <each_turn> or take <damage>", {triggers: [{when: $2, do: {with: $1, fail: [{damage: $3}]}}]}]
  - ["must (take|use) the dash action( on its turn)? and move away from @ by the safest( available)? route( on each of its turns)?(, unless there is nowhere to move)?",
     {triggers: [{when: turn_start, do: {compel: flee}}]}]
  - ["its hp maximum decreases by {dice} (for )?every 24 hours( that elapse)?|its hp maximum doesn't return to normal when finishing a long rest", {}]
each_turn:
  - ["at the start of (each of )?{its} turns?", turn_start]
  - ["at the end of (each of )?{its} turns?", turn_end]
  - ["at the start of (each of )?@'s turns?", source_turn_start]
  - ["at the end of (each of )?@'s turns?", source_turn_end]
states:
  - ["({it} )?<state>", $1]
  - ["({it} )?<state>{and} <states>", {with: [$1, $2]}]

repeat_time:
  - ["(at the end of|on) (each of )?{its} turns|at the end of each turn|at the end of its turn", {repeat_save: turn_end}]
  - ["at the start of (each of )?{its} turns", {repeat_save: turn_start}]
  - ["(each time|whenever) it takes damage", {repeat_save: damaged}]
  - ["at the end of each of its turns (and|or) (each time|whenever) it takes damage|(if|whenever) it takes damage and at the end of each of its turns", {repeat_save: [turn_end, damaged]}]
  - ["every 24 hours and whenever it takes damage|if it takes damage", {repeat_save: damaged}]
repeat:
  - ["({sufferer} )?(can |must )?repeat(s|ing)? {that}save <repeat_time>{ending_it}", $1]
  - ["<repeat_time>, {sufferer} (can |must )?repeats? the save{ending_it}", $1]
  - ["(if still {condition}, )?({sufferer} )?(must )?repeats? the save at the end of its next turn( if it is still {condition})?({ending_it})?|at the end of {its} next turn, {it} repeats the save", {repeat_save: turn_end, repeats_once: true}]
  - ["({sufferer} )?(can |must )?repeats? the save at the end of its next turn, becoming <condition> {fails},? (or|and) ending the effect( on itself)? {succeeds}",
     {repeat_save: turn_end, repeats_once: true, repeat_fail: [{lasting: {condition: [$1]}}]}]

# How many it can hold.
grip:
  - ["one of <count> {word}", {limbs: $1}]
  - ["(both|all {word})( of @'s)?( {word}){1,2}", {}]
  - ["two of (four|4) {word}", {limbs: 2}]
  - ["two of (six|6) {word}", {limbs: 3}]
  - ["two of (eight|8) {word}", {limbs: 4}]
  - ["two of (ten|10) {word}", {limbs: 5}]
escape_dc:
  - ["[(]((escaped? )?dc:? <n>|dc <n> to escape)[)]", $1$2]

# One thing that happens to it.
effect:
  - ["{takes} ((an? )?(extra|additional) |another )?<damage>", [{damage: $1}]]
  - ["{takes} <dice> ongoing <type> damage", [{lasting: {triggers: [{when: turn_end, do: {damage: $1 $2}}]}}]]
  - ["({is} (also )?)?(knocked )?prone|(has|have) the prone condition", [{condition: prone}]]
  - ["({is} (also )?)?(pushed|knocked back|thrown|shoved|flung|hurled)( back(ward)?| away| horizontally)?( up to)? <n> ft( (straight |directly |horizontally )?(away|back(ward)?)| horizontally)?( from (@|it))?( in a straight line)?", [{push: $1}]]
  - ["({is} )?(pulled|dragged|moved)( up to)? <n> ft (straight |directly |in a straight line )?(toward|closer to|to) {me}", [{pull: $1}]]
  - ["({is} (also )?|has |have )?grappled( by @| condition)? <escape_dc>( from <grip>)?", [{lasting: {grapple: $1, with: $2}}]]
  - ["({is} )?grappled( by @)? <escape_dc> and (is )?<conditions>", [{lasting: {grapple: $1, also: $2}}]]
  - ["({is} )?grappled and <conditions> <escape_dc>", [{lasting: {grapple: $2, also: $1}}]]
  - ["<states> (until {that}grapple ends|while grappled( (in )?this way)?)", [{amend: {of: grappled, with: $1}}]]
  - ["<states> while <condition>(( in)? this way)?", [{amend: {of: $2, with: $1}}]]
  - ["<repeat>", [{amend: $1}]]
  - ["({is} )?cursed( <duration>)?", [{lasting: {tags: [curse], with: $1}}]]
  - ["(has|have) disadvantage on (its )?next attack( roll)?( it makes)? before the end of its next turn",
     [{lasting: {until: target_turn_end, ends_on: [attacks], modifiers: [{disadvantage: attack}]}}]]
  - ["(has|have) disadvantage on (its )?next attack( roll)?( it makes)?", [{lasting: {ends_on: [attacks], modifiers: [{disadvantage: attack}]}}]]
  - ["(has|have) disadvantage on (its )?next save( it makes)?", [{lasting: {ends_on: [saves], modifiers: [{disadvantage: save}]}}]]
  - ["<states> <duration>", [{lasting: {with: [$1, $2]}}]]
  - ["({is} (also |permanently )?|has |have )<conditions>( conditions?)?( (of|by) @| (by|in) {plain}( {plain}){0,3})?", [{lasting: {condition: $1}}]]
  - ["(have |has )?{its} hp maximum (decreases|(is )?reduced) by ((an )?amount equal to |the amount of )(the total )?(<type>( damage)?|damage)( (taken|dealt|it takes|it took))?( from this attack)?",
     [{lower_max_hp: {of: dealt, type: $1}}]]
  - ["(have |has )?{its} hp maximum (decreases|(is )?reduced) by (the same|that|an equal) amount", [{lower_max_hp: {of: dealt}}]]
  - ["(have |has )?{its} hp maximum (decreases|(is )?reduced) by <dice>", [{lower_max_hp: $1}]]
  - ["(have )?{its} str score (decreases|(is )?reduced) by <dice>",
     [{effect: ability-drain, stacks: true, count: $1, modifiers: {str_score: {of: count, times: -1}}, tags: until-long-rest}]]
  - ["(gains?|gaining|{takes}) <count> (exhaustion levels?|levels? of exhaustion)", [{exhaust: $1}]]
  - ["gains? <dice> temporary hp", [{temp_hp: $1}]]
  - ["regains? <dice> hp", [{heal: $1}]]
  - ["starts burning", [{run: burning}]]
  - ["(ignites?|catch(es)? (on )?fire|{is} set (on fire|ablaze|alight))", [{lasting: {effect: on-fire}}]]
  - ["(begins?|starts?) (to suffocate|suffocating)", [{lasting: {effect: $id, triggers: [{when: turn_start, do: {run: suffocating}}], on_end: [{end_effect: suffocating}]}}]]
  - ["dies?", [kill]]
  - ["drops? to 0 hp|{is} reduced to 0 hp", [drop]]
  - ["loses? (its )?concentration", [break_concentration]]
  - ["<swallowing>", $1]
  - ["({is} )?(freed from|cured of) (any |all )?<afflictions>", [$1]]
  - ["({is} )?grappled <escape_dc> if <test> and {me} doesn't (already )?have <count> (other )?(creatures|others|targets) grappled",
     [{with: $2, then: [{lasting: {grapple: $1, limbs: $3}}]},
      {feature: {ruling: "when it holds all that it can, a new grapple takes the place of the oldest"}}]]
  - ["<states>", [{lasting: $1}]]
  - ["has the incapacitated condition and is transported to a harmless demiplane until the start of @'s next turn, at which point it reappears in an unoccupied space of @'s choice within {n} ft of @",
     [{effect: in-demiplane, condition: incapacitated, modifiers: {rule: away}, until: source_turn_start}, {feature: {ruling: the target comes back where it left}}]]
  - ["receives an infernal wound( if it doesn't have one)?", [{lasting: {effect: infernal-wound}}]]
  - ["{is} pulled into @'s space and has the grappled condition <escape_dc>", [{lasting: {grapple: $1, carried: true}}]]
  - ["{is} <own_condition> <duration>", [{lasting: {effect: $1, with: $2}}]]
  - ["{takes} (an? (extra|additional) |another )?<damage> at the start of {its} next turn", [{lasting: {for_good: true, triggers: [{when: turn_start, do: [{damage: $1}, end]}]}}]]
  - ["{takes} (an? (extra|additional) |another )?<damage> at the end of {its} next turn", [{lasting: {for_good: true, triggers: [{when: turn_end, do: [{damage: $1}, end]}]}}]]
  - ["loses? <dice> hp at the start of {its} next turn", [{lasting: {for_good: true, triggers: [{when: turn_start, do: [{lose_hp: $1}, end]}]}}]]
  - ["loses? <dice> hp", [{lose_hp: $1}]]
  - ["{takes} <chosen_damage>", $1]
  - ["(begins? to turn (in)?to {plain} and (is|be) restrained|{is} restrained as it begins to turn (in)?to {plain})", [{lasting: {condition: [restrained]}}]]
  - ["{is} instantly petrified", [{lasting: {condition: [petrified]}}]]
  - ["drops? (whatever|what|anything|everything) it is holding", [drop_held]]
  - ["(have |has )?{its} hp maximum (decreases|(is )?reduced) by (an )?amount equal to half (of )?(<type>( damage)?|damage) (taken|dealt)", [{lower_max_hp: {of: dealt, type: $1, over: 2}}]]
  - ["(has|have) disadvantage on (its )?next attack( roll)?( it makes)? before the (start|end) of @'s next turn(?<=start of @'s next turn)",
     [{lasting: {until: source_turn_start, ends_on: [attacks], modifiers: [{disadvantage: attack}]}}]]
  - ["(has|have|gains?) advantage on (its )?next attack( roll)?( it makes)? before the start of @'s next turn",
     [{lasting: {until: source_turn_start, ends_on: [attacks], modifiers: [{advantage: attack}]}}]]
  - ["(has|have) disadvantage on (its )?next attack roll or save", [{lasting: {ends_on: [attacks, saves], modifiers: [{disadvantage: [attack, save]}]}}]]
  - ["(has|have) disadvantage on (its )?next save( it makes)? against (@'s )?<action> before the start of @'s next turn",
     [{lasting: {until: source_turn_start, modifiers: [{disadvantage: save, if: {using: $1}}], triggers: [{when: saves, if: {using: $1}, do: end}]}}]]
  - ["{is} grappled <escape_dc> and <conditions> (until {that}grapple ends|while grappled( (in )?this way)?)", [{lasting: {grapple: $1, also: $2}}]]
  - ["{is} grappled if (its|it is|it's) <adjective> <escape_dc>", [{with: $1, then: [{lasting: {grapple: $2}}]}]]
  - ["{is} grappled by {colour} <escape_dc>", [{lasting: {grapple: $1}}]]
  - ["({is} )?pulled to (a space )?within 5 ft of @", [{pull: 120}]]
  - ["falls? unconscious while <condition>( in)? this way(, or until <waking>)?", [{lasting: {condition: [unconscious], while: {has: $1}, with: $2}}]]
  - ["{takes} <dice> (extra|additional) <type> damage", [{damage: [$1 $2]}]]
  - ["{takes} (an )?(extra|additional) <dice> damage", [{damage: [$1 same]}]]

afflictions:
  - ["curses?", [{end_effect: curse}]]
  - ["diseases?", []]
  - ["poisons?", [{remove: poisoned}]]
  - ["blindness", [{remove: blinded}]]
  - ["deafness", [{remove: deafened}]]
  - ["<afflictions>(, or|, and|,)? <afflictions>", [$1, $2]]

# What the creature does as part of it.
own_effect:
  - ["@ (can )?(pulls?|drags?) (the target|it|the creature)( up to)? <n> ft (straight )?(toward|closer to) (itself|it)", [{pull: $1}]]
  - ["@ moves the target up to <n> ft straight toward itself", [{pull: $1}]]
  - ["@ (can )?push(es)? (the target|it|the creature)( up to)? <n> ft (straight )?away( from (itself|it))?", [{push: $1}]]
  - ["@ (can )?grapples? (the target|it) <escape_dc>", [{lasting: {grapple: $1}}]]
  - ["@ regains <dice> hp", [{to: self, do: {heal: $1}}]]
  - ["@ gains <dice> temporary hp", [{to: self, do: {temp_hp: $1}}]]
  - ["@ regains (a number of )?hp equal to <harm_done>", [{to: self, do: {heal: $1}}]]
  - ["@ gains (a number of )?temporary hp equal to <harm_done>", [{to: self, do: {temp_hp: $1}}]]
  - ["@ has advantage on the next attack roll it makes before the end of this turn",
     [{to: self, do: {effect: $id, until: this_turn_ends, ends_on: attacks, modifiers: {advantage: attack}}}]]
  - ["the next attack roll made against the target before the start of @'s next turn has advantage",
     [{lasting: {until: source_turn_start, ends_on: [attacked], modifiers: [{advantage: attacked}]}}]]
  - ["@ (can )?(immediately |then |also )?(makes? <usable>|uses? <offers>) (against|on) {it}", [{use: [$1, $2], same_target: true}]]
  - ["@ can (immediately )?(make <usable>|use <offers>) (against|on) {it} as a bonus action|@ can (use|take) (a|its) bonus action to make <usable> against {it}",
     [{if: [{self: {not: {has_paid: bonus}}}], then: [{to: self, do: {spend: bonus}}, {use: [$1, $2, $3], same_target: true}]}]]
  - ["<attaching>", $1]
  - ["((the |this )attack|it|@) (deals?|does) (an )?(extra|additional) <extra>", [{damage: $1}]]
  - ["@ (can )?<pace>", [$1]]
  - ["@ (can )?pulls? the target( up to)? <n> ft toward @", [{pull: $1}]]
  - ["@ (then )?regains (a number of )?hp equal to the damage (the )?(creature|target) takes", [{to: self, do: {heal: {of: dealt}}}]]
  - ["@ can (use|take) (a|its) bonus action to make (a second|another) <names>( against {it})?|@ can make (a second|another) <names> as a bonus action",
     [{if: [{self: {not: {has_paid: bonus}}}], then: [{to: self, do: {spend: bonus}}, {use: [$1, $2]}]}]]
  - ["@ can make (another|one|an?) (attack with <names>|<names>) against it immediately as a bonus action|@ can make another attack with <names> against it as a bonus action",
     [{if: [{self: {not: {has_paid: bonus}}}], then: [{to: self, do: {spend: bonus}}, {use: [$1, $2, $3], same_target: true}]}]]
  - ["@ (immediately )?uses <offers> (against|on) {it} as a bonus action",
     [{if: [{self: {not: {has_paid: bonus}}}], then: [{to: self, do: {spend: bonus}}, {use: $1, same_target: true}]}]]
  - ["@ can make one (extra|additional) <names>", [{use: $1}]]
  - ["@ (can )?swims? <n> ft without provoking opportunity attacks", [{move: $1, by: swim, safely: true}]]
harm_done:
  - ["(the amount of )?(<type>( damage)?|damage)( (dealt|taken|it deals|the (creature|target) takes))?", {of: dealt, type: $1}]
  - ["half (of )?(the amount of )?(<type> )?damage( dealt| taken)?", {of: dealt, type: $1, over: 2}]

effects:
  - ["({it} )?(also |then |immediately )?<effect>", $1]
  - ["<own_effect>", $1]
  - ["<own_effect> if <test>", [{with: $2, then: $1}]]
  - ["({it}:? )?<save>", $1]
  - ["({it} )?(have )?{its} hp maximum (decreases|(is )?reduced) by (an )?amount equal to (<type>( damage)?|damage) (taken|dealt), and @ regains (hp equal to (that|this) amount|(this|that|the same) number of hp|hp equally)",
     [{lower_max_hp: {of: dealt, type: $1}}, {to: self, do: {heal: {of: dealt, type: $1}}}]]
  - ["(?=until|for )<duration>, <states>", [{lasting: {with: [$2, $1]}}]]
  - ["({it} )?(also )?<effect>({and}|, then|, and then) <effects>", [$1, $2]]
  - ["<own_effect>, and (?=target)<effects>", [$1, $2]]
  - ["if <test>[,:]? <effects>", [{with: $1, then: $2}]]
  - ["({it} )?<effect> if <test>", [{with: $2, then: $1}]]
  - ["({it} )?<effect> if <test>, and <effects>", [{with: $2, then: [$1, $3]}]]
  - ["an? (?!creature|target)<noun> (?=must|is |makes|takes)<effects>", [{with: $1, then: $2}]]
  - ["({it} )?<effect>, as (?!its (weapon|armor|shield))(the |its |@'s |@ )?{flourish}( (target|creature)('s {colour})?)?", $1]
  - ["<own_effect>, and an? <noun> grappled in this way is <conditions>", [$1, {if: [held], with: $2, then: [{condition: $3, while: {has: grappled}}]}]]
  - ["({it} )?(have )?{its} hp maximum (decreases|(is )?reduced) by (an )?amount equal to (<type>( damage)?|damage) (taken|dealt)( from this attack)?, and @ regains (hp equal to the amount|an equal (number|amount) of hp)",
     [{lower_max_hp: {of: dealt, type: $1}}, {to: self, do: {heal: {of: dealt, type: $1}}}]]
  - ["({it} )?{takes} <damage>, and @ regains (hp equal to (that|this) amount|(this|that|the same) number of hp)", [{damage: $1}, {to: self, do: {heal: {of: dealt}}}]]
  - ["({it} )?<effect>, as (?!its (weapon|armor|shield)){things}( (in|into|on|off in|through) the wound)?", $1]

# A save in the 2014 wording, after its subject.
dc:
  - ["(an? )?(successful |separate )?dc <n> <ability>( save)?( against (this |being )?({plain}( {plain})?|{condition}|{type}))?", {save: $2, dc: $1}]
  - ["(an? )?(successful )?dc <n> <ability> or <ability> save( [(](the target|the creature)'?s choice[)])?", {save: [$2, $3], dc: $1}]
  - ["(an? )?<ability> save [(]dc <n>[)]", {save: $1, dc: $2}]
  - ["(an? )?dc <n> <ability> (saves|saving)", {save: $2, dc: $1}]
half:
  - ["(only )?(one-)?half( as much| that| this| of)?( {type})?( damage)?( only)?", {half: true}]
# What a success spares it from, which only a failure gave.
spared:
  - ["(knocked |be |become |fall )?(prone|{condition}|pushed( back| away)?|pulled|grappled|cursed|swallowed|thrown|flung|moved|slowed|ignited|set on fire|catch fire)", true]
  - ["(any |no )?(other|additional|further) effects?|ignite|(have )?its speed (isn't )?(reduced|halved)|(gain|suffer) (a level of )?exhaustion|have (dis)?advantage on {anything}(?=[)]|$)", true]
  - ["<spared>((,? n?or|, and|,)? (isn't )?|/)<spared>", [$1, $2]]
half_only:
  - ["<half>(,?( and| but)? (it )?(isn't|not|is neither|doesn't|doesn't suffer|suffers|avoids being) <spared>)?", {with: $1, implied: $2}]
  - ["<half>,? (with|and suffers) no (additional|other) effects?", $1]
save:
  - ["{must_save} <dc>, or (be |have )<conditions>( conditions?)? until {that}grapple ends", [{with: $1, fail: [{lasting: {condition: $2, while: {has: grappled}}}]}, {go: nowhere}]]
  - ["({must_save} )?<dc>, or (else )?<effects>", [{with: $1, fail: $2}, {go: nowhere}]]
  - ["{must_save} <dc> to avoid <effects>", [{with: $1, fail: $2}, {go: nowhere}]]
  - ["({must_save} )?<dc>, (and )?<effects> {fails}, (or|and) (takes? |taking )?<half_only> {succeeds}", [{with: [$1, $3], fail: $2}, {go: nowhere}]]
  - ["{must_save} <dc>, taking <damage>, or <half> {succeeds}", [{with: [$1, $3], fail: [{damage: $2}]}, {go: nowhere}]]
  - ["({must_save} )?<dc>, (and )?<effects> {fails}", [{with: $1, fail: $2}, {go: nowhere}]]
  - ["(?=take)<harm>, or (it )?(takes? )?<half_only> (with|on|if it makes) <dc>", [{with: [$3, $2], fail: $1}, {go: nowhere}]]
  - ["<harm> unless it (succeeds on|makes) <dc>", [{with: $2, fail: $1}, {go: nowhere}]]
  - ["<harm> <terse_save>", [{with: $2, fail: $1}, {go: nowhere}]]
  - ["({must_save} )?<dc>", [{with: $1, fail: []}, {go: nowhere}]]
  - ["({must_save} )?<dc>, (and )?<effects> of a failure,? or <half_only> {succeeds}", [{with: [$1, $3], fail: $2}, {go: nowhere}]]
  - ["<harm>; <dc> (reduces( the)?( {type})? damage (to|by) half|halves the( {type})? damage)( and (negates|prevents) (<spared>|blindness|deafness|poisoning|exhaustion)( condition)?)?",
     [{with: $2, half: true, fail: $1, implied: $3}, {go: nowhere}]]
harm:
  - ["<effect>", $1]
  - ["<effect>{and} (it )?<harm>", [$1, $2]]
terse_save:
  - ["[(]<dc> (for )?<half_only>[)]", {with: [$1, $2]}]
  - ["[(]<dc> negates( (damage and )?(<spared>|poison|push|push and prone))?[)]", {with: $1, implied: $2}]
  - ["[(]<dc> half damage not <spared>[)]", {with: $1, half: true, implied: $2}]
