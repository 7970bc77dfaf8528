# What the creature itself does, and the sentences that start an action or a Reaction.

pace:
  - ["moves?( up to)? (its|its full) (walking |movement )?speed", {move: {of: speed}}]
  - ["moves?( up to)? half (of )?its (walking |movement )?speed", {move: {of: speed, over: 2}}]
  - ["moves?( up to)? <n> ft", {move: $1}]
  - ["(moves?|flies|fly|swims?|burrows?|climbs?) up to its <mode>(ming|ing)? speed", {move: {of: speed}, by: $1}]
  - ["(moves?|flies|fly|swims?|burrows?|climbs?) up to half (of )?its <mode>(ming|ing)? speed", {move: {of: speed, over: 2}, by: $1}]
  - ["<travels> up to its speed", {move: {of: speed}, by: $1}]
  - ["<travels> up to half (of )?its speed", {move: {of: speed, over: 2}, by: $1}]
  - ["<travels> up to <n> ft", {move: $2, by: $1}]
  - ["<pace>, without provoking (an |any )?opportunity attacks?", {with: $1, safely: true}]
  - ["<pace> (straight )?toward (an enemy|a hostile creature)( that)? it can (see( or hear)?|sense)", {with: $1, toward_enemy: true}]
  - ["moves up to its speed or {mode} speed", {move: {of: speed}}]
travels:
  - ["flies|fly", fly]
  - ["<mode>s?", $1]
usable:
  - ["(one|an?|1|a single) <attacks>", $1]
  - ["(one|an?|1|a single|another) (melee |ranged )?<names>", $1]
  - ["(one|an?) (melee )?attack with <names>", $1]
deed:
  - ["<pace>", [$1]]
  - ["makes? <usable>", [{use: $1}]]
  - ["makes? two <names>", [{use: $1}, {use: $1}]]
  - ["makes? three <names>", [{use: $1}, {use: $1}, {use: $1}]]
  - ["(uses?|attacks?( once)? with) <offers>", [{use: $1}]]
  - ["makes? <usable> or (makes? )?<usable>", [{use: [$1, $2]}]]
  - ["makes? <usable> or uses? <offers>", [{use: [$1, $2]}]]
  - ["uses? <offers> or (makes? <usable>|attacks with <offers>)", [{use: [$1, $2, $3]}]]
  - ["makes? four <names>", [{use: $1}, {use: $1}, {use: $1}, {use: $1}]]
  - ["makes? (a )?(wis [(]perception[)]|perception) check", [search]]
  - ["takes? the hide action", [{use: hide}]]
  - ["regains? <dice> hp", [{to: self, do: {heal: $1}}]]
  - ["gains? <dice> temporary hp", [{to: self, do: {temp_hp: $1}}]]
  - ["(?=gains|has|is |becomes|turns)(turns )?<states> <own_duration>", [{to: self, do: [{lasting: {with: [$1, $2]}}]}]]
  - ["drops that creature", [{each: {emanation: 120}, if: [held], do: [release]}]]
deeds:
  - ["(immediately )?<deed>", $1]
  - ["(immediately )?<deed>(, and( then)?|, then) (it |@ )?(can )?<deeds>", [$1, $2]]
own_duration:
  - ["until the start of {my} next turn", {until: source_turn_start}]
  - ["until the end of {my} next turn", {until: source_turn_end}]
  - ["until the end of (this|its|the current) turn", {until: this_turn_ends}]
  - ["for <rounds>", {rounds: $1}]
standard:
  - ["<standard_action>", [$1]]
  - ["<standard_action>({or})? <standard>", [$1, $2]]
  - ["use an object|utilize", [utilize]]
destination:
  - ["to (an|a|any) (unoccupied |open |empty )?(space|spot|location|point)(( that)? {me} can see)?", {}]
teleport:
  - ["teleports?( itself)?(,? along with {gear},?)? (up to )?<n> ft <destination>", {target: point, range: $1, with: $2}]
  - ["teleports?( itself)?(,? along with {gear},?)? <destination> (within <n> ft( of {me})?|up to <n> ft away)(( that)? {me} can see)?",
     {target: point, range: $2$3, with: $1}]
seen_again:
  - ["({me} )?(attacks|makes an attack( roll)?)", {ends_on: [attacks]}]
  - ["({me} )?casts a spell", {ends_on: [casts]}]
  - ["(its )?concentration ends( [(]as (if |though )?(concentrating on |on )?a spell[)])?", {concentration: true}]
  - ["<seen_again>((, or|,)? (until )?|/)<seen_again>", {with: [$1, $2]}]
  - ["({me} )?(falls unconscious|becomes incapacitated)", {while: {not: {has: incapacitated}}}]
  - ["({me} )?dismisses the effect", {actions: {name: Become Visible, cost: free, do: end}}]
  - ["({me} )?uses a bonus action to become visible", {actions: {name: Become Visible, cost: bonus, do: end}}]
  - ["({me} )?uses <offers>", {triggers: [{when: uses, if: {using: $1}, do: end}]}]

# Who does something to it: {if: PREDICATES}.
doer:
  - ["(an?|another) (<noun>|attacker)( <doer_detail>)?", {with: [$1, $2]}]
doer_detail:
  - ["(that )?{me} can see", {if: [seen]}]
  - ["(that is )?within <n> ft( of {me})?", {if: [{within: $1}]}]
  - ["<doer_detail> <doer_detail>", {with: [$1, $2]}]
an_attack:
  - ["an attack( roll)?", {}]
  - ["a melee attack( roll)?", {if: [melee]}]
  - ["a melee weapon attack", {if: [melee, weapon]}]
  - ["a weapon attack|weapon attack", {if: [weapon]}]
  - ["a ranged attack( roll)?", {if: [ranged]}]
  - ["a ranged weapon attack", {if: [ranged, weapon]}]

# A moment after which it does something. The other creature is then the target.
trigger:
  - ["(@ is )?(hit|struck) (by|with) <an_attack>(( made)? (by|from) <doer>)?", {when: attacked, if: [{not: missed}], with: [$1, $2]}]
  - ["<doer> hits {me} with <an_attack>( while <doer_detail>)?", {when: attacked, if: [{not: missed}], with: [$1, $2, $3]}]
  - ["<doer> misses {me} with <an_attack>", {when: attacked, if: [missed], with: [$1, $2]}]
  - ["(@ is )?missed (by|with) <an_attack>", {when: attacked, if: [missed], with: $1}]
  - ["(@ is )?hit or missed (by|with) <an_attack>", {when: attacked, with: $1}]
  - ["an attack roll hits @", {when: struck}]
  - ["(@ takes damage|(@ is )?(dealt damage|damaged))( (from|by) <doer>)?( while <own_state>)?", {when: damaged, if: [{self: $2}], with: $1}]
  - ["(@ takes damage from|(@ is )?damaged by) <an_attack>", {when: damaged, with: $1}]
  - ["@ takes <types>", {when: damaged, if: [{damage_type: $1}]}]
  - ["<doer> deals damage to @", {when: damaged, with: $1}]
  - ["@ is (first )?bloodied|@ becomes bloodied", {when: damaged, if: [{self: bloodied}, {not: was_bloodied}]}]
  - ["@ reduces (an?|another) <noun> to 0 hp( with <an_attack>)?( on its turn)?(?<!turn)", {when: deals_damage, if: [dropped], with: [$1, $2]}]
  - ["@ kills (an?|another) <noun>", {when: slain, with: $1}]
  - ["<doer> dies", {when: dies, whose: others, with: $1}]
  - ["<doer> misses <an_attack> against {me}", {when: attacked, if: [missed], with: [$1, $2]}]
  - ["<doer> (ends its move|moves( (to|into) a space| to)?) within <n> ft of {me}", {when: moved, whose: others, if: [{within: $2}], with: $1}]
  - ["<comer>", $1]
response:
  - ["{me} (can )?(use its reaction to )?<deeds>", $1]
  - ["{me} attacks {it} with <offers>", [{use: $1, same_target: true}]]
  - ["{me} (can )?(use its reaction to )?(immediately )?(makes? <usable>|uses? <offers>) (against|on) ({it}|its attacker|the triggering creature)", [{use: [$1, $2], same_target: true}]]
  - ["(?!it )(its )?<effects>", [here_with_target, $1]]
  - ["({me} (can )?|{my} )?{flourish}( (at|into) ({it}))?", [here_with_target]]
  - ["({me} (can )?)?{flourish}, dealing <damage> to {it}", [here_with_target, {damage: $1}]]
  - ["({me} (can )?|{my} )?{flourish}, (and )?(?=attacker|that creature)<effects>", [here_with_target, $1]]

# A moment at which it can still turn an attack aside.
parry:
  - ["@ is hit by <an_attack>", {when: hit, with: $1}]
  - ["@ is hit by a melee attack( roll)? while holding a weapon", {when: hit, if: [melee], requires: [{not: {rule: no_weapons}}]}]

# Sentences that start an action, or go on with one that has no target.
opening:
  - ["<attack>", [{feature: $1}, {go: nowhere}]]
  - ["<aimed>", $1]
  - ["<casting>", $1]
  - ["<shifting>", $1]
  - ["@ (can )?<deeds>", $1]
  - ["<own_duration>, @ <states>", [{to: self, do: [{lasting: {with: [$2, $1]}}]}]]
  - ["@ (can )?(takes?|uses?) the <standard> action", [{feature: {grants: $1}}]]
  - ["as an action, <opening>", [{feature: {cost: action}}, $1]]
  - ["@ takes the dash and disengage actions", [dash, {effect: $id, until: this_turn_ends, modifiers: {rule: never_provokes}}]]
  - ["@ (can )?<teleport>", [{feature: $1}, teleport]]
  - ["@ (can )?<teleport>, (and|then|and then) (it )?<deeds>", [{feature: $1}, teleport, $2]]
  - ["@ <teleport>, and each creature within <n> ft of the space it left takes <damage>",
     [{feature: $1}, {each: {emanation: $2}, do: [{damage: $3}]}, teleport]]
  - ["<ability> save: dc <n>, each creature in <area> at its destination space", [{aim: $3}, {save: $1, dc: $2, fail: []}, {go: nowhere}]]
  - ["@ jumps up to <n> ft by spending <n> ft of movement", [{feature: {target: point, range: $1}}, {leap: $2}]]
  - ["(while|if) <own_state>, <opening>", [{feature: {requires: [$1]}}, $2]]
  - ["(while|if) <own_state>, it (can )?<deeds>", [{feature: {requires: [$1]}}, $2]]
  - ["as a bonus action, <opening>", [{feature: {cost: bonus}}, $1]]
  - ["@ makes <usable> (against|at) <one>",
     [{aim: $2}, {to: self, do: [{effect: $id, until: this_turn_ends, ends_on: attacks, triggers: [{when: hits, do: []}]}]}, {use: $1, same_target: true}, {go: nowhere}]]
  - ["(@('s)? (can )?)?({flourish} )?<area>( {flourish})?(, provided that <own_state>)?", [{aim: $1}, {feature: {requires: [$2]}}]]
  - ["@ (can )?{flourish} <point>", [{aim: $1}]]
  - ["@ (can )?(targets?|{flourish}) <one>(,? (with|into) {flourish})?", [{aim: $1}]]
  - ["@ (can )?(targets?|{flourish}) <one>, (forcing it to|(which|who|that) must|and the target must) <save>", [{aim: $1}, $2]]
  - ["@ {flourish} <one><terse_effects>", [{aim: $1}, $2]]
  - ["@ {flourish} <area>(, and|;|:) <aimed>", [{aim: $1}, $2]]
  - ["@ {flourish}(, and|;|:) <aimed>", $1]
  - ["@ targets itself or one creature it can see within <n> ft of itself", [{aim: {target: any, range: $1, sight: true}}]]
  - ["@ or (a|one) <noun> within <n> ft <effects>", [{aim: {target: any, range: $2, with: $1}}, $3]]
  - ["@ touches (another|a|one) <noun>( with {flourish})?", [{aim: {range: 5, with: $1}}]]
  - ["@ pulls <each> up to <n> ft (straight )?(toward|to) (it|itself)", [{aim: $1}, {pull: $2}]]
  - ["@ pulls <one> up to <n> ft (straight )?toward (it|itself)", [{aim: $1}, {pull: $2}]]
  - ["@ (summons|calls|conjures) <dice> <creature>", [{summon: $2, number: $1}]]
  - ["immediately after dealing damage to a creature that (is|was) already bloodied, @ (can )?<deeds>",
     [{feature: {when: deals_damage, if: [was_bloodied, {self: its_turn}]}}, $1]]
  - ["trigger: <parry>", [{feature: $1}]]
  - ["trigger: <trigger>", [{feature: $1}]]
  - ["(when|if|after) <trigger>, <response>", [{feature: $1}, $2]]
  - ["(when|if) <trigger>, {me} (can )?<teleport>", [{feature: {with: [$1, $2]}}, teleport]]
  - ["when @ takes damage( from <an_attack>)?, ({me} )?(can )?({flourish}, )?reduc(e|es|ing) the damage by <dice>", [{feature: {when: taking_damage, with: $1}}, {reduce_damage: $2}]]
  - ["when <doer> hits {me} with an attack, ({me} )?(can )?(halves? the attack's damage( against it)?|choose to take half damage instead)",
     [{feature: {when: taking_damage, if: [{any: [melee, ranged]}], with: $1}}, {reduce_damage: {of: damage, over: 2, round_up: true}}]]
  - ["response: @ (can )?<deeds>", $1]
  - ["response: @ adds <n> to its ac against (that |the )attack, possibly causing (it|the attack) to miss", [{raise_ac: $1}]]
  - ["response, <ability> save: dc <n>, the triggering creature", [here_with_target, {save: $1, dc: $2, fail: []}, {go: nowhere}]]
  - ["on a miss, @ makes one <action> against the triggering creature if within range", [{if: [missed], then: [{use: $1, same_target: true}]}]]
  - ["@ (adds?|can add) [+]?<n> to its ac against (one|a|1) (melee )?attack that would hit it(?<=melee attack that would hit it)", [{feature: {when: hit, if: [melee]}}, {raise_ac: $1}]]
  - ["@ (adds?|can add) [+]?<n> to its ac against (one|an|1) attack that would hit it(, as (it )?{flourish})?", [{feature: {when: hit}}, {raise_ac: $1}]]
  - ["if @ is wielding a melee weapon and can see its attacker, {me} adds? <n> to its ac against one melee attack that would hit it",
     [{feature: {when: hit, if: [melee, seen], requires: [{not: {rule: no_weapons}}]}}, {raise_ac: $1}]]
  - ["(to do (so|this), )?({me} )?must (be able to )?see the attacker and be wielding (a|its) (melee )?({word})", [{feature: {needs: when, if: [seen], requires: [{not: {rule: no_weapons}}]}}]]
  - ["(to do (so|this), )?{me} must (be able to )?see the attacker", [{feature: {needs: when, if: [seen]}}]]
  - ["@( and {gear})? (can )?(turns?|becomes?) invisible(,? along with {gear}| [(]with {gear}[)])?( until <seen_again>)?", [{lasting: {condition: [invisible], with: $1}}]]
  - ["{that}invisibility ends if <seen_again>", [{amend: {of: invisible, with: $1}}]]
  - ["(when|if) <doer> (attacks {me}|targets {me} with <an_attack>|makes <an_attack> against {me}), ({me} |its )?(can )?{flourish}, (causing the attacker to have|imposing) disadvantage on the attack( roll)?",
     [{feature: {when: targeted, if: [{any: [melee, ranged]}], with: [$1, $2, $3]}}, {effect: $id, ends_on: attacks, until: this_turn_ends, modifiers: {disadvantage: attack}}]]
  - ["when @ is hit by <an_attack>(( made)? by <doer>)?, {me} (gains a [+]<n> bonus to|adds <n> to its) ac against (that|the triggering) attack",
     [{feature: {when: hit, with: [$1, $2]}}, {raise_ac: $3$4}]]
  - ["(@ adds )?[+]? ?<n> to its ac against one melee attack that would hit it if it can see the attacker and (is )?wielding (a )?melee weapon",
     [{feature: {when: hit, if: [melee, seen], requires: [{not: {rule: no_weapons}}]}}, {raise_ac: $1}]]
  - ["@ makes <usable> against (a|one) <noun>", [{aim: {range: 120, with: $2}}, {use: $1, same_target: true}]]
  - ["@ attacks (a|one) <noun> with <names>", [{aim: {range: 120, with: $1}}, {use: $2, same_target: true}]]
  - ["@ (can )?((teleports?|shifts?|pass(es)?) from the material plane to the ethereal plane|enters the ethereal plane from the material plane), or vice versa",
     [{feature: {requires: [{not: {rule: no_teleport}}]}}, {if: [{under: $id}], then: [{end_effect: $id}], else: [{effect: $id, modifiers: {rule: ethereal}}]}]]
  - ["trigger: while @ is large or medium and has at least 10 hp, it becomes bloodied or is subjected to lightning or slashing damage", [{feature: {like: split}}]]
  - ["trigger: @ or another creature within <n> ft makes an ability check or a save",
     [{feature: {when: fails_roll, whose: anyone, if: [ally, {within: $1}, {roll: [check, save]}]}}]]
  - ["response: @ adds <n> to the roll", [{add_to_roll: $1}]]
  - ["response: @ splits into two new ({word}|@)( {word})?|each new {word} is one size smaller than the original ({word}|@) and acts on its initiative|\
      the original ({word}|@)'s hp are divided evenly between the new {word} [(]round down[)]", [{feature: {needs: like}}]]
  - ["@ touches a creature other than itself, healing <dice> hp( of damage)? and ending any <afflictions> on the target", [{aim: {range: 5}}, {heal: $1}, $2]]
  - ["magical darkness fills an? <n> ft emanation originating from @", [{lasting: {zone: {emanation: $1}, darkness: true}}]]
  - ["@ creates an? <n> ft radius sphere of magical darkness (originating from|centered on) <point>",
     [{feature: {target: point, with: $2}}, {lasting: {zone: {sphere: $1}, darkness: true}}]]
  - ["trigger: <doer> makes an attack roll against it", [{feature: {when: targeted, if: [{any: [melee, ranged]}], with: $1}}]]
  - ["response: @ chooses a small or medium ally within <n> ft of itself",
     [{feature: {needs: when, range: $1, target_if: [ally, {size_at_most: medium}, {not: {size_at_most: tiny}}]}}]]
  - ["@ and that ally swap places, and the ally becomes the target of the attack instead", [{feature: {needs: target_if}}, redirect]]
  - ["@ makes <usable> against each creature( of its choice)? within <n> ft( of {me})?", [{each: {emanation: $2}, if: [enemy], do: [{use: $1, same_target: true}]}]]
