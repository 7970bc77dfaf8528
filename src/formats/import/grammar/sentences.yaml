# Whole sentences of an action. feature.c says which kinds are tried when.

reach:
  - ["(reach )?<n> ft", {reach: $1}]
range:
  - ["((range|ranged) )?<n>( ft)? ?/ ?<n> ft", {range: [$1, $2]}]
  - ["((range|ranged) )?<n> ft", {range: $1}]
attack_kind:
  - ["(weapon )?attack( roll)?", {}]
  - ["spell attack( roll)?", {magical: true, not_a_weapon: true}]
to_hit:
  - ["<signed>( to hit)?", {to_hit: $1}]
  - ["[+] <n>( to hit)?", {to_hit: $1}]
  - ["<to_hit> [(]with advantage if <predicate>[)]", {with: $1, advantage_if: $2}]
  - ["<to_hit> [(]with advantage during the first round of each combat[)]", {with: $1, advantage_if: {at_least: [1, round]}}]
  - ["<to_hit> <aside>", {with: [$1, $2]}]
aside:
  - ["[(]<anything>[)]", {missing: [$1]}]
attack_target:
  - ["(one|a single|1) <noun>( <quality>)?", {with: [$1, $2]}]
  - ["one <noun> in {my} space", {with: $1}]
  - ["one willing creature, or a creature that <fact>", $1]
attack:
  - ["melee <attack_kind>[:.]? <to_hit>,? <reach>([,;]? <attack_target>)?", {attack: melee, with: [$1, $2, $3, $4]}]
  - ["ranged <attack_kind>[:.]? <to_hit>,? (reach )?<range>([,;]? <attack_target>)?", {attack: ranged, with: [$1, $2, $3, $4]}]
  - ["(melee or ranged|ranged or melee) <attack_kind>[:.]? <to_hit>,? <reach>,? (or|and) <range>([,;]? <attack_target>)?",
     {attack: melee_or_ranged, with: [$1, $2, $3, $4, $5]}]
  - ["melee <attack_kind>[:.]? <to_hit>,? <reach>,? or <range>([,;]? <attack_target>)?", {attack: melee_or_ranged, with: [$1, $2, $3, $4, $5]}]
  - ["melee <attack_kind>[:.]? <to_hit>,? range <n> ft([,;]? <attack_target>)?", {attack: melee, reach: $3, with: [$1, $2, $4]}]
  - ["melee or ranged <attack_kind>[:.]? <to_hit>,? (?=range)<range>([,;]? <attack_target>)?", {attack: melee_or_ranged, with: [$1, $2, $3, $4]}]
  - ["melee or ranged <attack_kind>[:.]? <to_hit>,? (?=reach)<reach>([,;]? <attack_target>)?", {attack: melee, with: [$1, $2, $3, $4]}]

# The damage of a hit.
blow:
  - ["<damage>", [{damage: $1}]]
  - ["<damage>,? or <damage> (if|when) (used|wielded) (with|in) (two|both) hands( to make a melee attack| in melee)?", [{damage: $1}, {feature: {two_handed: $2}}]]
  - ["<damage>,? or <damage> if <test>", [{with: $3, then: [{damage: $2}], else: [{damage: $1}]}]]
  - ["<damage> in melee,? or <damage> at range", [{if: [melee], then: [{damage: $1}], else: [{damage: $2}]}]]
  - ["<damage>,? plus <damage> if <test>", [{damage: $1}, {with: $3, then: [{damage: $2}]}]]
  - ["<blow>, plus <damage>", [$1, {damage: $2}]]
result:
  - ["<blow>", $1]
  - ["<outcome>", $1]
  - ["<blow>(,? and|[,;]) <outcome>", [$1, $2]]

# Sentences that say where they belong.
labelled:
  - ["hit: <result>", [{go: on_hit}, $1]]
  - ["miss: <result>", [{go: on_miss}, $1]]
  - ["hit or miss: the {word} returns to @'s hand( or hovers within 5 ft of @)? immediately after a ranged attack", [{go: nowhere}]]
  - ["(first )?failure: <result>", [{go: fail}, $1]]
  - ["second failure: <second_failure>", [{amend: {repeat_fail: [here]}}, $1]]
  - ["success: <half>", [{the_save: $1}, {go: nowhere}]]
  - ["success: half damage, and <outcome>", [{the_save: {half: true}}, {go: success}, $1]]
  - ["success: <immunity>", [{go: success}, $1, {go: nowhere}]]
  - ["failure or success: <anywhere>", [$1, {go: nowhere}]]
  - ["failure or success: <effects>", [{go: either}, $1]]
second_failure:
  - ["<effects>", $1]
  - ["{it} has the <condition> condition,? instead of the {condition} condition(, <duration>)?", [{lasting: {condition: [$1], with: $2}}]]

immunity:
  - ["{it} (is|becomes) immune to (@'s|this) ({word} ?){1,3} {for_a_day}", [grow_immune]]

# Sentences that hold wherever they stand.
anywhere:
  - ["@ can't take this action again until the start of its next turn", [{feature: {once_a_round: true}}]]
  - ["being underwater doesn't grant resistance (to|against) this (fire )?damage", [{feature: {burns_underwater: true}}]]
  - ["<repeat>", [{amend: $1}]]
  - ["after <rounds>, it succeeds automatically", [{amend: {rounds: $1}}]]
  - ["if (a|the) (creature|target)'s save is successful or the effect ends for it, <immunity>", [{amend: {on_end: $1}}, {go: success}, $1, {go: nowhere}]]
  - ["<spell_line>", $1]

# Sentences that follow from an earlier one.
sequel:
  - ["({fails}|if {it} fails (the|its|this) save), <effects>", [{go: fail}, $1]]
  - ["a (creature|target) that fails (the|its|this) save <effects>", [{go: fail}, $1]]
  - ["{it} takes <damage> {fails},? or <half> {succeeds}", [{go: fail}, {damage: $1}, {the_save: $2}, {go: nowhere}]]
  - ["{fails}, {it} takes <damage>,? or <half> {succeeds}", [{go: fail}, {damage: $1}, {the_save: $2}, {go: nowhere}]]
  - ["({succeeds}, {it}|a (creature|target) that succeeds( on (the|its) save)?) takes <half>(,? (and|but) (isn't|is neither|doesn't suffer|suffers no|doesn't become) <spared>)?",
     [{the_save: {with: $1, implied: $2}}, {go: nowhere}]]
  - ["({succeeds}|if (a|the) (creature|target)'s save is successful), <immunity>", [{go: success}, $1, {go: nowhere}]]
  - ["if (the save fails|{it} fails (the|its) save) by <n> or more, {it} (is also|also has the) <conditions>( condition)? while <condition> in this way",
     [{go: fail}, {if: [{failed_by: $1}, {has: $3}], then: [{lasting: {condition: $2, while: {has: $3}}}]}, {go: nowhere}]]
  - ["failure by <n> or more: while <condition>, {it} also has the <condition> condition, which ends early if <waking>",
     [{go: fail}, {if: [{failed_by: $1}, {has: $2}], then: [{lasting: {condition: [$3], while: {has: $2}, with: $4}}]}, {go: nowhere}]]
  - ["<during>, <lasting_more>", [{amend: {of: $1, with: $2}}]]
  - ["<during>, <lasting_more>, and <hold_limit>", [{amend: {of: $1, with: $2}}, $3]]
  - ["<during>, <hold_limit>", [{amend: {of: $1}}, $2]]
  - ["(this|these|the) effects? lasts? <duration>", [{amend: $1}]]
  - ["(this|the) effect ends( for the target| early)? if <waking>", [{amend: $1}]]
  - ["the target wakes up if <waking>", [{amend: {of: unconscious, with: $1}}]]
  - ["@ has <count> {word}, each of which can grapple (only )?one (target|creature)", [{feature: {limbs: $1}}]]
  - ["ability checks made to escape this grapple have disadvantage", [{amend: {of: grappled, modifiers: [{disadvantage: check, if: {using: $id}}]}}]]
  - ["as an action, {it} can make a dc <n> strength check, (bursting|escaping from|breaking) the {word} {succeeds}",
     [{amend: {of: restrained, escape: $1, escape_with: athletics}}]]
  - ["(the|this) reduction lasts until {it} finishes a long rest", []]
  - ["(the target|a creature) dies if this (effect|attack) reduces its hit point maximum to 0",
     [{feature: {ruling: a creature whose Hit Point maximum reaches 0 dies}}]]
  - ["if (the <type>|this) damage reduces the target to 0 hit points, the target is stable but poisoned for <rounds>, even after regaining hit points, \
      and is paralyzed while poisoned in this way",
     [{feature: {triggers: [{when: deals_damage, if: [dropped, {using: $id}, {hp_at_most: 0}, {damage_type: $1}],
                             do: [stabilize, {condition: poisoned, also: paralyzed, rounds: $2}]}]}}]]
  - ["if (this damage reduces the target to 0 hit points|the target is reduced to 0 hit points by this attack), the target becomes stable(, and it| but) \
      has the <condition> condition for <rounds>",
     [{feature: {triggers: [{when: deals_damage, if: [dropped, {using: $id}, {hp_at_most: 0}], do: [stabilize, {lasting: {condition: [$1], rounds: $2}}]}]}}]]
  - ["(@ (can then|then|can)|then @( can)?) <deeds>", [{afterwards: $1}]]
  - ["any equipment (it|@) (wears or carries|is wearing or carrying) is invisible with it", []]
spared:
  - ["(knocked |be )?(prone|{condition}|pushed( back| away)?|pulled|grappled|cursed)((,? n?or| and) (knocked )?(prone|{condition}|pushed))*|(any )?(other|additional) effects?", true]
during:
  - ["until (the|this) grapple ends|while grappled( in this way)?", grappled]
  - ["until (the|this) poison ends", poisoned]
  - ["until (the|this) curse ends|while cursed", curse]
  - ["while <condition>( in)?( this way)?|while it has the <condition> condition", $1$2]
lasting_more:
  - ["<states>", $1]
  - ["<states>,? and <repeat>", {with: [$1, $2]}]
hold_limit:
  - ["@ can't (<this>|use (its|this) <this> (on|against)|make <this> attacks against) (another (target|creature)|other (targets|creatures))",
     [{feature: {if: [{any: [held, {not: {anyone: held}}]}], implied: [$1, $2, $3]}}]]

# Sentences about a target that is already chosen.
outcome:
  - ["(if <test>, )?(it|the target) (is subjected to the following effect|must make the following save)", [{with: [$1], then: [here]}]]
  - ["<score> save: dc <n>", [{save: $1, dc: $2, fail: []}, {go: nowhere}]]
  - ["(in addition, |additionally, )?<effects>", $1]
  - ["if the target is a flammable object that isn't being worn or carried, it (starts burning|also catches fire)", []]

# Sentences that choose their own targets.
aimed:
  - ["<score> save: dc <n>, <whom>", [{aim: $3}, {save: $1, dc: $2, fail: []}, {go: nowhere}]]
  - ["<whom> (?=must|takes|makes|is |has )<effects>", [{aim: $1}, $2]]

# What the creature itself does, after "@".
pace:
  - ["moves? up to (its|their) (walking )?speed", {move: {of: speed}}]
  - ["moves? (up to )?half (of )?its (walking )?speed", {move: {of: speed, over: 2}}]
  - ["moves? up to <n> ft", {move: $1}]
  - ["(moves?|flies|fly|swims?|burrows?) up to its <mode>(ming|ing)? speed", {move: {of: speed}, by: $1}]
  - ["(moves?|flies|fly|swims?|burrows?) up to half (of )?its <mode>(ming|ing)? speed", {move: {of: speed, over: 2}, by: $1}]
  - ["<pace>,? without provoking (an )?opportunity attacks?", {with: $1, safely: true}]
  - ["<pace> (straight )?towards? (an enemy|a hostile creature)( that)? it can (see|sense)", {with: $1, toward_enemy: true}]
usable:
  - ["(one|an?) <choices> attack", $1]
  - ["(one|an?) attack with (its )?<choices>", $1]
  - ["(one|an?) <attacks>", $1]
deed:
  - ["<pace>", [$1]]
  - ["(makes?) <usable>", [{use: $1}]]
  - ["(uses?|attacks? with) <choices>", [{use: $1}]]
  - ["makes? <usable> or uses? <choices>", [{use: [$1, $2]}]]
  - ["makes a wisdom [(]perception[)] check", [search]]
  - ["regains <dice> hit points", [{to: self, do: {heal: $1}}]]
  - ["gains <dice> temporary hit points", [{to: self, do: {temp_hp: $1}}]]
deeds:
  - ["<deed>", $1]
  - ["<deed>(,? and( then)?|, then) (it |@ )?(can )?<deeds>", [$1, $2]]
standard:
  - ["<standard_action>", [$1]]
  - ["<standard_action>{or} <standard>", [$1, $2]]
teleport:
  - ["teleports?(, along with any equipment it is wearing or carrying,)? (up to )?<n> ft to an unoccupied (space|spot|location)( that)? {me} can see",
     {target: point, range: $1}]
  - ["teleports?(, along with any equipment it is wearing or carrying,)? to an unoccupied space( that)? {me} can see within <n> ft( of {me})?", {target: point, range: $1}]
  - ["teleports? to an unoccupied space within <n> ft( of {me})?( that)? {me} can see", {target: point, range: $1}]

# The moment of a Reaction.
trigger:
  - ["@ is hit by a melee attack( roll)? while holding a weapon", {when: hit, if: [melee], requires: [{not: {rule: no_weapons}}]}]
  - ["@ is hit by a melee attack( roll)?", {when: hit, if: [melee]}]
  - ["@ is hit by an attack( roll)?", {when: hit}]
  - ["an attack roll hits @", {when: struck}]
  - ["@ takes damage( while <own_state>)?", {when: damaged, requires: [$1]}]
  - ["@ takes <types>", {when: damaged, if: [{damage_type: $1}]}]
  - ["<comer>", $1]

# Sentences that start an action, or go on with one that has no target.
opening:
  - ["<attack>", [{feature: $1}, {go: nowhere}]]
  - ["<aimed>", $1]
  - ["<casting>", $1]
  - ["@ (can )?<deeds>", $1]
  - ["@ (can )?(takes?|uses?) the <standard> action", [{feature: {grants: $1}}]]
  - ["@ takes the dash and disengage actions", [dash, {effect: $id, until: this_turn_ends, modifiers: {rule: never_provokes}}]]
  - ["@ (can )?<teleport>", [{feature: $1}, teleport]]
  - ["@ (can )?<teleport>,? and (it )?<deeds>", [{feature: $1}, teleport, $2]]
  - ["@ <teleport>, and each creature within <n> ft of the space it left takes <damage>",
     [{feature: $1}, {each: {emanation: $2}, do: [{damage: $3}]}, teleport]]
  - ["<score> save: dc <n>, each creature in <area> at its destination space", [{aim: $3}, {save: $1, dc: $2, fail: []}, {go: nowhere}]]
  - ["@ jumps up to <n> ft by spending <n> ft of movement", [{feature: {target: point, range: $1}}, {leap: $2}]]
  - ["(while|if) <own_state>, <opening>", [{feature: {requires: [$1]}}, $2]]
  - ["@ {gives_off}( {colour})?( in)? <area>(, provided that <own_state>)?", [{aim: $1}, {feature: {requires: [$2]}}]]
  - ["@ {gives_off} {colour} at <point>", [{aim: $1}]]
  - ["@ (targets|chooses|fixes its gaze on|glares at|gazes at|points at) <one>", [{aim: $1}]]
  - ["@ targets itself or one creature it can see within <n> ft of itself", [{aim: {target: any, range: $1, sight: true}}]]
  - ["@ touches (another|a|one) creature", [{aim: {range: 5}}]]
  - ["@ pulls <each> up to <n> ft straight toward (it|itself)", [{aim: $1}, {pull: $2}]]
  - ["immediately after dealing damage to a creature that (is|was) already bloodied, @ (can )?<deeds>",
     [{feature: {when: deals_damage, if: [was_bloodied, {self: its_turn}]}}, $1]]
  - ["trigger: <trigger>", [{feature: $1}]]
  - ["when <trigger>, @ (can )?<deeds>", [{feature: $1}, $2]]
  - ["response: @ (can )?<deeds>", $1]
  - ["response: @ adds <n> to its ac against (that|the) attack, possibly causing (it|the attack) to miss", [{raise_ac: $1}]]
  - ["response, <score> save: dc <n>, the triggering creature", [here_with_target, {save: $1, dc: $2, fail: []}, {go: nowhere}]]
  - ["on a miss, @ makes one <action> attack against the triggering creature if within range", [{if: [missed], then: [{use: $1, same_target: true}]}]]
  - ["@ adds <n> to its ac against one melee attack that would hit it", [{feature: {when: hit, if: [melee]}}, {raise_ac: $1}]]
  - ["to do so, {me} must see the attacker and be wielding a melee weapon", [{feature: {if: [seen], requires: [{not: {rule: no_weapons}}]}}]]
  - ["@ turns invisible until it attacks,? or until its concentration ends( [(]as if concentrating on a spell[)])?",
     [{condition: invisible, concentration: true, ends_on: attacks}]]
  - ["@ turns invisible until it attacks or casts a spell,? or until its concentration ends( [(]as if concentrating on a spell[)])?",
     [{condition: invisible, concentration: true, ends_on: [attacks, casts]}]]
  - ["@ (teleports|shifts|can shift) from the material plane to the ethereal plane,? or vice versa",
     [{feature: {requires: [{not: {rule: no_teleport}}]}}, {if: [{under: $id}], then: [{end_effect: $id}], else: [{effect: $id, modifiers: {rule: ethereal}}]}]]
  - ["@ {gestures}( {colour})?", []]

one_of_these:
  - ["@ (uses|chooses|exhales) one of the following( {word}){1,2}:?", true]
