# What befalls a target.

duration:
  - ["until the (start|beginning) of {its} next turn", {until: target_turn_start}]
  - ["until the end of {its} next turn", {until: target_turn_end}]
  - ["until the (start|beginning) of @'s next turn", {until: source_turn_start}]
  - ["until the end of @'s next turn", {until: source_turn_end}]
  - ["until the end of (this|the current) turn", {until: this_turn_ends}]
  - ["until the end of its next turn, (at which point|when) it repeats the save", {repeat_save: turn_end, repeats_once: true}]
  - ["for <rounds>", {rounds: $1}]
  - ["until {it} takes (any )?damage", {ends_on: [damaged]}]
  - ["until @ dies", {while: {source: alive}}]
  - ["until it ends its turn with @ out of line of sight", {triggers: [{when: turn_end, if: {not: source_in_sight}, do: end}]}]
  - ["until <waking>", $1]
  - ["<duration>{or} <duration>", {with: [$1, $2]}]

waking:
  - ["(another creature|someone|a creature( within 5 ft of it)?) (takes|uses) an action to (wake (it|the target)( up)?|(shake|slap)( or slap)? (it|the target) awake)",
     {escape: 0, helpers_only: true}]
  - ["{it} takes (any )?damage", {ends_on: [damaged]}]
  - ["<waking>,? or (if )?<waking>", {with: [$1, $2]}]

# The rolls after "advantage on": modifiers that lack only their `kind`.
rolls:
  - ["(all |its )?attack rolls", [{value: attack}]]
  - ["(all )?melee (weapon )?attack rolls", [{value: attack, if: melee}]]
  - ["(all |its )?saves", [{value: save}]]
  - ["(all |its )?ability checks", [{value: check}]]
  - ["d20 tests", [{value: [attack, save, check]}]]
  - ["initiative( rolls| checks)?", [{value: initiative}]]
  - ["<scores> saves", [{value: save, if: {ability: $1}}]]
  - ["<scores> (ability )?checks", [{value: check, if: {ability: $1}}]]
  - ["<score>-based attack rolls", [{value: attack, if: {ability: $1}}]]
  - ["<score>-based d20 tests", [{value: [attack, save, check], if: {ability: $1}}]]
  - ["{ability}{ability_rest} [(]<skill>[)] checks", [{value: check, if: {skill: $1}}]]
  - ["wisdom [(]perception[)] checks that rely on (sight|hearing|smell)(({and}|{or}) (sight|hearing|smell))*",
     [{value: check, if: {skill: perception}}]]
  - ["(constitution )?saves to maintain concentration", [{value: concentration}]]
  - ["saves against (spells and (all )?other magical effects|spells and magical effects|magic)", [{value: save, if: magical}]]
  - ["saves against spells", [{value: save, if: spell}]]
  - ["<scores> saves against magic", [{value: save, if: [magical, {ability: $1}]}]]
  - ["saves (against being|to avoid or end the|to resist being) <any_conditions>( conditions?)?", [{value: save, if: {against: $1}}]]
  - ["<scores> saves made against effects that would knock it prone", [{value: save, if: [{ability: $1}, {against: prone}]}]]
  - ["(an attack roll|attack rolls) against a creature if at least one of {my} allies is within <n> ft of the (creature|target) \
      and the ally (isn't incapacitated|doesn't have the incapacitated condition)", [{value: attack, if: {ally_near: $1}}]]
  - ["attack rolls against (any|a) <noun>( <quality>)?", [{value: attack, with: [$1, $2]}]]
  - ["melee attack rolls against (any|a) <noun>( <quality>)?", [{value: attack, if: [melee], with: [$1, $2]}]]
  - ["<rolls>({and}|{or}|,? as well as) (on )?<rolls>", [$1, $2]]
edges:
  - ["advantage on <rolls>", [{for_each: $1, kind: advantage}]]
  - ["disadvantage on <rolls>", [{for_each: $1, kind: disadvantage}]]

# A state that lasts, with its subject left out: keys of a lasting effect.
state:
  - ["(also )?({is} (also )?|has the )?<conditions>( conditions?)?", {condition: $1}]
  - ["(also )?(has|have|gains?|suffers?) <edges>", {modifiers: $1}]
  - ["{its} speed (is )?halved|have its speed halved", {modifiers: [{rule: speed_halved}]}]
  - ["(have )?{its} speed (is |becomes |drops to |(is )?reduced to )0( ft)?", {modifiers: [{rule: speed_zero}]}]
  - ["(have )?{its} speed (decreases|(is )?reduced) by <n> ft", {modifiers: [{speed: -$1}]}]
  - ["{its} ac increases by <n>|gains a [+]<n> bonus to (its )?ac", {modifiers: [{ac: $1$2}]}]
  - ["takes? a -<n> penalty to (its )?ac", {modifiers: [{ac: -$1}]}]
  - ["(can't|be unable to|is unable to) (take|use) (a )?reactions?", {modifiers: [{rule: no_reactions}]}]
  - ["can't take (a )?bonus actions? or (a )?reactions?", {modifiers: [{rule: no_bonus_actions}, {rule: no_reactions}]}]
  - ["(can't|be unable to|is unable to) regain hit points", {modifiers: [{rule: no_healing}]}]
  - ["can't teleport", {modifiers: [{rule: no_teleport}]}]
  - ["can't cast spells (with|that (have|require)) (a )?verbal components?", {modifiers: [{rule: no_verbal}]}]
  - ["can't make more than one attack on its turn", {modifiers: [{rule: one_attack}]}]
  - ["can (take|use) either an action or a bonus action on its turn, (but )?not both", {modifiers: [{rule: action_or_bonus}]}]
  - ["can move or take one action on its turn, not both", {modifiers: [{rule: action_or_move}]}]
  - ["gains no benefit from finishing (a )?short rests?", {modifiers: [{rule: no_short_rest}]}]
  - ["gains no benefit from finishing a short or long rest", {modifiers: [{rule: no_short_rest}, {rule: no_long_rest}]}]
  - ["subtracts <dice> from its damage rolls", {modifiers: [{bonus: -$1, to: damage}]}]
  - ["rolls <dice> whenever it makes an ability check or attack roll and subtracts the number rolled from the d20 test",
     {modifiers: [{bonus: -$1, to: [attack, check]}]}]
  - ["(has|have|gains?) vulnerability to <types>", {modifiers: [{vulnerability: $1}]}]
  - ["(has|have|gains?) resistance to <types>", {modifiers: [{resistance: $1}]}]
  - ["takes? <damage> <each_turn>", {triggers: [{when: $2, do: {damage: $1}}]}]
  - ["loses <dice> hit points <each_turn>", {triggers: [{when: $2, do: {lose_hp: $1}}]}]
each_turn:
  - ["at the (start|beginning) of each of {its} turns", turn_start]
  - ["at the end of each of {its} turns", turn_end]
  - ["at the (start|beginning) of each of @'s turns", source_turn_start]
  - ["at the end of each of @'s turns", source_turn_end]
states:
  - ["({it} )?<state>", $1]
  - ["({it} )?<state>{and} <states>", {with: [$1, $2]}]

repeat:
  - ["({it} )?(can |must |may )?repeats? (the|this) save (at the end of|on) each of its turns, ending the (effect|condition|poison)s?( on itself)?( early)? {succeeds}",
     {repeat_save: turn_end}]
  - ["at the end of each of its turns, {it} (can )?repeats? the save, ending the effect( on itself)? {succeeds}", {repeat_save: turn_end}]
  - ["({it} )?(can |must )?repeats? the save at the (start|beginning) of each of its turns, ending the effect( on itself)? {succeeds}", {repeat_save: turn_start}]
  - ["({it} )?(must )?repeats? the save at the end of its next turn( if it is still {condition})?(, ending the effect on itself {succeeds})?",
     {repeat_save: turn_end, repeats_once: true}]

# How many it can hold.
grip:
  - ["one of <count> {word}", {limbs: $1}]
  - ["(both|all {word})( of @'s)?( {word}){1,2}", {}]

# One thing that happens to it.
effect:
  - ["(takes?|suffers?) (an (extra|additional) )?<damage>", [{damage: $1}]]
  - ["({is} (also )?)?(knocked )?prone|(has|have) the prone condition", [{condition: prone}]]
  - ["({is} )?(pushed|knocked back|thrown|shoved)( back)?( up to)? <n> ft( (straight |directly )?(away|back)( from {me})?)?", [{push: $1}]]
  - ["({is} )?pulled( up to)? <n> ft (straight |directly )?(towards?|closer to) {me}", [{pull: $1}]]
  - ["({is} grappled( by @)?|has the grappled condition) [(]escape dc <n>[)]", [{lasting: {grapple: $1}}]]
  - ["has the grappled condition [(]escape dc <n>[)] from <grip>", [{lasting: {grapple: $1, with: $2}}]]
  - ["<states> (until (the|this) grapple ends|while grappled( in this way)?)", [{amend: {of: grappled, with: $1}}]]
  - ["<states> while <condition>( in)? this way", [{amend: {of: $2, with: $1}}]]
  - ["<repeat>", [{amend: $1}]]
  - ["({is} )?cursed( <duration>)?", [{lasting: {tags: [curse], with: $1}}]]
  - ["has disadvantage on (the|its) next attack roll( it makes)? before the end of its next turn",
     [{lasting: {until: target_turn_end, ends_on: [attacks], modifiers: [{disadvantage: attack}]}}]]
  - ["<states> <duration>", [{lasting: {with: [$1, $2]}}]]
  - ["({is} |has the )<conditions>( conditions?)?", [{lasting: {condition: $1}}]]
  - ["(have )?{its} hit point maximum (decreases|(is )?reduced) by an amount equal to the (<type> )?damage (taken|dealt|it takes)",
     [{lower_max_hp: {of: dealt, type: $1}}]]
  - ["(have )?{its} hit point maximum (decreases|(is )?reduced) by <dice>", [{lower_max_hp: $1}]]
  - ["(gains?|suffers?|takes?) <count> (exhaustion levels?|levels? of exhaustion)", [{exhaust: $1}]]
  - ["(gains?) <dice> temporary hit points", [{temp_hp: $1}]]
  - ["regains <dice> hit points", [{heal: $1}]]
  - ["starts burning", [{run: burning}]]
  - ["dies?", [kill]]
  - ["drops? to 0 hit points", [drop]]
  - ["loses? concentration", [break_concentration]]

# What the creature does as part of it.
own_effect:
  - ["@ (can )?pulls? (the target|it)( up to)? <n> ft (straight )?towards? (itself|it)", [{pull: $1}]]
  - ["@ moves the target up to <n> ft straight toward itself", [{pull: $1}]]
  - ["@ (can )?push(es)? (the target|it)( up to)? <n> ft (straight )?away( from (itself|it))?", [{push: $1}]]
  - ["@ regains <dice> hit points", [{to: self, do: {heal: $1}}]]
  - ["@ regains (a number of )?hit points equal to the (<type> )?damage (dealt|taken|the creature takes)", [{to: self, do: {heal: {of: dealt, type: $1}}}]]
  - ["@ has advantage on the next attack roll it makes before the end of this turn",
     [{to: self, do: {effect: $id, until: this_turn_ends, ends_on: attacks, modifiers: {advantage: attack}}}]]
  - ["the next attack roll made against the target before the start of @'s next turn has advantage",
     [{lasting: {until: source_turn_start, ends_on: [attacked], modifiers: [{advantage: attacked}]}}]]
  - ["@ can make one <action> attack against (it|the target)", [{use: $1, same_target: true}]]

effects:
  - ["({it} )?(also |then )?<effect>", $1]
  - ["<own_effect>", $1]
  - ["({it} )?<save>", $1]
  - ["({it} )?(have )?{its} hit point maximum (decreases|is reduced) by an amount equal to the (<type> )?damage taken, and @ regains hit points equal to that amount",
     [{lower_max_hp: {of: dealt, type: $1}}, {to: self, do: {heal: {of: dealt, type: $1}}}]]
  - ["<duration>, <states>", [{lasting: {with: [$2, $1]}}]]
  - ["({it} )?(also )?<effect>({and}|, then|,? and then) <effects>", [$1, $2]]
  - ["<own_effect>, and (?=the target)<effects>", [$1, $2]]
  - ["if <test>, <effects>", [{with: $1, then: $2}]]
  - ["({it} )?<effect> if <test>", [{with: $2, then: $1}]]
  - ["({it} )?<effect> if <test>, and <effects>", [{with: $2, then: [$1, $3]}]]

# A save in the 2014 wording, after its subject.
dc:
  - ["(a|an) (successful )?dc <n> <score> save( against (this |being )?({colour}|{condition}))?", {save: $2, dc: $1}]
  - ["(a|an) <score> save [(]dc <n>[)]", {save: $1, dc: $2}]
half:
  - ["(only )?half (as much|the|that|this)? ?({type} )?damage( only)?|half as much|half", {half: true}]
save:
  - ["(must( then)? (succeed on|succeed at|succeed|make)|succeeds on|makes) <dc>,? or <effects>", [{with: $1, fail: $2}, {go: nowhere}]]
  - ["(must( then)? (make|succeed on|make on)|makes) <dc>,? (and takes?|taking) <damage> {fails},? (or|and) <half> {succeeds}",
     [{with: [$1, $3], fail: [{damage: $2}]}, {go: nowhere}]]
  - ["(must (make|succeed on)|makes) <dc>,? taking <damage> {fails}", [{with: $1, fail: [{damage: $2}]}, {go: nowhere}]]
  - ["takes <damage>,? or <half> (with|on) <dc>", [{with: [$3, $2], fail: [{damage: $1}]}, {go: nowhere}]]
  - ["(must( then)? (make|succeed on)|makes) <dc>", [{with: $1, fail: []}, {go: nowhere}]]
