# Whole sentences of an action. ../prose/feature.c says which kinds are tried when.

reach:
  - ["(reach:? )?<n>[.]? ft", {reach: $1}]
range:
  - ["((range|ranged):? )?<n>( ft)? ?/ ?<n>( ft)?", {range: [$1, $2]}]
  - ["((range|ranged):? )?<n> ft", {range: $1}]
attack_kind:
  - ["(weapon )?attack( roll)?", {}]
  - ["(spell|magic|magical) attack( roll)?", {magical: true, not_a_weapon: true}]
to_hit:
  - ["<signed>( to hit)?", {to_hit: $1}]
  - ["[+] <n>( to hit)?", {to_hit: $1}]
  - ["<to_hit> [(]with advantage if <predicate>[)]", {with: $1, advantage_if: $2}]
  - ["<to_hit> [(]with advantage during the first round of each combat[)]", {with: $1, advantage_if: {at_least: [1, round]}}]
  - ["<to_hit> [(]<anything>[)]", {with: $1, missing: [$2]}]
attack_target:
  - ["(one|a single|a|1) <noun>( <quality>)?", {with: [$1, $2]}]
  - ["(one|1) <noun>, in {my} space", {with: $1}]
  - ["one willing creature, or a creature that <fact>", $1]
attack:
  - ["melee <attack_kind>[:.]? ?<to_hit>, <reach>([,;]? <attack_target>)?", {attack: melee, with: [$1, $2, $3, $4]}]
  - ["ranged? <attack_kind>[:.]? ?<to_hit>, (reach )?<range>([,;]? <attack_target>)?", {attack: ranged, with: [$1, $2, $3, $4]}]
  - ["(melee( weapon)?( or |/)ranged|ranged or melee|melee) <attack_kind>[:.]? <to_hit>, <reach>, (or |and )?<range>([,;]? <attack_target>)?",
     {attack: melee_or_ranged, with: [$1, $2, $3, $4, $5]}]
  - ["melee <attack_kind>[:.]? <to_hit>, range <n> ft([,;]? <attack_target>)?", {attack: melee, reach: $3, with: [$1, $2, $4]}]
  - ["melee or ranged <attack_kind>[:.]? <to_hit>, (?=range)<range>([,;]? <attack_target>)?", {attack: melee_or_ranged, with: [$1, $2, $3, $4]}]
  - ["melee or ranged <attack_kind>[:.]? <to_hit>, (?=reach)<reach>([,;]? <attack_target>)?", {attack: melee, with: [$1, $2, $3, $4]}]
  - ["melee <attack_kind>[:.]? <to_hit>,( reach,)? <attack_target>", {attack: melee, ruling: its reach is not given and is taken as 5 feet, with: [$1, $2, $3]}]
  - ["melee <attack_kind>[:.]? <to_hit>, (?=(range )?{n}/)<range>([,;]? <attack_target>)?",
     {attack: ranged, ruling: it is called a melee attack but has only a range, with: [$1, $2, $3, $4]}]

# The damage of a hit. One amount stands only for one other, so that it is clear what "or" replaces.
blow:
  - ["<damage>", [{damage: $1}]]
  - ["<damage>, or <damage> (if|when) (used|wielded|held) ((with|in) (two|both) hands|two-handed)( to make a melee attack| in melee)?",
     [{damage: $1}, {feature: {two_handed: $2}}]]
  - ["<one_damage>, or <one_damage> if <test>", [{with: $3, then: [{damage: $2}], else: [{damage: $1}]}]]
  - ["<one_damage> (plus|[+]) <one_damage>, or <one_damage> (plus|and|[+]) <one_damage> if <test>", [{with: $5, then: [{damage: [$3, $4]}], else: [{damage: [$1, $2]}]}]]
  - ["<dice> <type> damage, or <dice>( damage)? if <test>", [{with: $4, then: [{damage: [$3 $2]}], else: [{damage: [$1 $2]}]}]]
  - ["<damage> in melee, or <damage> at range", [{if: [melee], then: [{damage: $1}], else: [{damage: $2}]}]]
  - ["<damage>, plus <one_damage> if <test>", [{damage: $1}, {with: $3, then: [{damage: $2}]}]]
  - ["<dice>( damage)?", [{damage: [$1 bludgeoning]}, {feature: {missing: ["the type of its damage, which is taken as Bludgeoning"]}}]]
  - ["<dice> magical <type> damage", [{damage: [$1 $2]}, {feature: {properties: magic}}]]
  - ["<chosen_damage>", $1]
  - ["<blow>, (plus|[+]) <damage>", [$1, {damage: $2}]]
  - ["<blow>, (plus|[+]) <chosen_damage>", [$1, $2]]
  - ["<blow>, plus <dice> damage", [$1, {damage: [$2 same]}]]
chosen_damage:
  - ["<dice> <type>( damage)?,? (?=([a-z]+,? )*or )(or )?<types>( [(]({my}|{word}) choice[)]|(?<= damage))", [{damage: [$1 chosen]}, {feature: {options: [$2, $3]}}]]
result:
  - ["<blow>", $1]
  - ["<outcome>", $1]
  - ["<blow>(, and,?|[,;]) <outcome>", [$1, $2]]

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
  - ["failure or success: <idle>", [{feature: {implied: $1}}, {go: nowhere}]]
  - ["failure or success: @ gains the target's memories if the target is a humanoid and is reduced to 0 hp by this action", [{go: nowhere}]]
  - ["failure by <n> or more: <effects>", [{go: fail}, {if: [{failed_by: $1}], then: $2}]]
second_failure:
  - ["<effects>", $1]
  - ["{it} has the <condition> condition, instead of the {condition} condition(, <duration>)?", [{lasting: {condition: [$1], with: $2}}]]

immunity:
  - ["({it} )?((is|becomes) )?(then )?immune to ((this )?@'s |this |its )?(<this>|effect|curse|{plain}( {plain})?)( of @)? {for_a_day}", [grow_immune, {implied: $1}]]

# Sentences that hold wherever they stand.
anywhere:
  - ["@ can't (take|use) this action again until the start of its next turn", [{feature: {once_a_round: true}}]]
  - ["being underwater doesn't grant resistance (to|against) this (fire )?damage", [{feature: {burns_underwater: true}}]]
  - ["<repeat>", [{amend: $1}]]
  - ["after <rounds>, it succeeds automatically", [{amend: {rounds: $1}}]]
  - ["(if (a |the )?(creature|target)'s save is successful|if the save succeeds|(if|when) {it} succeeds on (a |the |its )save|on a success(ful save)?)( or |/)(if |when )?the effect ends( (for|on) it)?, <immunity>",
     [{amend: {on_end: $1}}, {go: success}, $1, {go: nowhere}]]
  - ["{me} can (have|grapple) (only |up to |no more than )?<count> (creatures?|targets?)( grappled)?( in this way| by this action)? at (a time|one time|once)", [{feature: {limbs: $1}}]]
  - ["({me} has <count> ({word} )?{word}, each( of which)?|each of {my} <count> {word}) can grapple (only )?(one|a single|1) (target|creature)( at a time)?", [{feature: {limbs: $1$2}}]]
  - ["<spell_line>", $1]
  - ["<in_each_shape>", $1]
  - ["this (movement|move) doesn't provoke (an )?opportunity attacks?", [{the_move: {safely: true}}]]
  - ["{me} can use this (bonus )?action only (while|if|when) <own_state>", [{feature: {requires: [$1]}}]]
  - ["{me} can't use this (bonus action|action|ability) (while|if|when) <own_state>", [{feature: {requires: [{not: $1}]}}]]
  - ["(a |an )?{flourish} at the origin and destination when it uses this bonus action", [{feature: {needs: do}}]]

# Sentences that follow from an earlier one.
sequel:
  - ["({fails}|if {it} fails (the |its |this )save|fail(ure)?)[,:]? <effects>", [{go: fail}, $1]]
  - ["(a|any|each) (creature|target) that fails( (the |its |this )save)? <effects>", [{go: fail}, $1]]
  - ["{it} takes <damage> {fails}, (or|and) <half> {succeeds}", [{go: fail}, {damage: $1}, {the_save: $2}, {go: nowhere}]]
  - ["{fails}, <effects>[,;]? (or <half> {succeeds}|{succeeds}, {it} takes <half_only>)", [{go: fail}, $1, {the_save: {with: [$2, $3]}}, {go: nowhere}]]
  - ["({succeeds},?( {it})?|(a|any) (creature|target) that succeeds( on (the |its )save)?|if {it} succeeds( on (the |its )save)?, it) takes? <half_only>",
     [{the_save: $1}, {go: nowhere}]]
  - ["({succeeds}|if (a )?(creature|target)'s save is successful|(if|when) {it} (succeeds on|makes) (the |its |this )save|a creature that (succeeds( on (the |its )save)?|successfully saves)), <immunity>",
     [{go: success}, $1, {go: nowhere}]]
  - ["{succeeds}, <effects>", [{go: success}, $1, {go: nowhere}]]
  - ["<failing_by>, ({it} )?(is also|also has) <conditions>( condition)? while <condition> (in )?this way",
     [{go: fail}, {if: [{failed_by: $1}, {has: $3}], then: [{lasting: {condition: $2, while: {has: $3}}}]}, {go: nowhere}]]
  - ["<failing_by>, <effects>", [{go: fail}, {if: [{failed_by: $1}], then: $2}, {go: nowhere}]]
  - ["failure by <n> or more: while <condition>, {it} also has the <condition> condition, which ends early if <waking>",
     [{go: fail}, {if: [{failed_by: $1}, {has: $2}], then: [{lasting: {condition: [$3], while: {has: $2}, with: $4}}]}, {go: nowhere}]]
  - ["(an? )?<noun>( <quality>)? (makes? (its |this |the )save with disadvantage|(has|have) disadvantage on (its |this |the )save)",
     [{the_save: {disadvantage_if: {kind: all, with: [$1, $2]}}}]]
  - ["if <predicate>, it (has disadvantage on|makes) (this |the )save( with disadvantage)?(?<=disadvantage on save|disadvantage on this save|with disadvantage)",
     [{the_save: {disadvantage_if: $1}}]]
  - ["(the target gains no benefit from cover for this save|this (spell|effect) ignores cover)", [{the_save: {no_cover: true}}]]
  - ["(otherwise, {it}|it otherwise) <effects>", [{go: otherwise}, $1, {go: nowhere}]]
  - ["<during>, <lasting_terms>", [{speak_of: $1}, $2, {speak_of: anything}]]
  - ["(an? )?<condition> (creature|target) <states>", [{amend: {of: $1, with: $2}}]]
  - ["(an? )?grappled (creature|target) <states>", [{amend: {of: grappled, with: $1}}]]
  - ["(this |these )?effects? lasts? <duration>", [{amend: $1}]]
  - ["{that}effect (also )?ends( (for|on) {sufferer}| early)? if <waking>", [{amend: $1}]]
  - ["{sufferer} (wakes( up)?|awakens) if <waking>", [{amend: {of: unconscious, with: $1}}]]
  - ["until <freeing>, (?=target|it |creature|burning )({sufferer} )?<state>", [{amend: {of: on-fire, with: [$1, $2]}}]]
  - ["(a|any) creature(, including {sufferer},)? can (use|take|spend) (an|its) action to {remedy}(, ending the (effect|ongoing damage))?", [{amend: {escape: 0, helpers: true}}]]
  - ["ability checks made to escape this grapple have disadvantage", [{amend: {of: grappled, modifiers: [{disadvantage: check, if: {using: $id}}]}}]]
  - ["as an action, (?!a creature){sufferer} can make a dc <n> str( [(]athletics[)])? check, (bursting|escaping( from)?|breaking( free of)?|freeing itself from) {word} {succeeds}",
     [{amend: {of: restrained, escape: $1, escape_with: athletics}}]]
  - ["a creature, including {sufferer}, can (take|use) (its|an) action to (free {sufferer}|{remedy}|break {colour})( and free {sufferer})? (by succeeding on|with) a( successful)? dc <n> str check",
     [{amend: {escape: $1, escape_with: athletics, helpers: true}}]]
  - ["{that}reduction( to {its} hp maximum)? lasts until {it} (finishes|completes) a long rest", []]
  - ["{it} dies if (this( effect| attack)? reduces its hp maximum|its hp maximum is reduced) to 0",
     [{feature: {ruling: a creature whose Hit Point maximum reaches 0 dies}}]]
  - ["{it} dies if this reduces (its str|that score) to 0", [{go: on_hit}, {if: [{under: ability-drain}, {not: {at_least: [str_score, 1]}}], then: [kill]}]]
  - ["otherwise, the reduction lasts until {it} finishes a short or long rest", [{feature: {ruling: only a Long Rest restores the score}}]]
  - ["<dropping_it>, the target is (made )?stable but poisoned for <rounds>, even (after regaining|if it regains) hp, and (it )?(is )?paralyzed while poisoned (in )?this way",
     [{feature: {triggers: [{when: deals_damage, with: $1, do: [stabilize, {condition: poisoned, also: paralyzed, rounds: $2}]}]}}]]
  - ["<dropping_it>, the target becomes stable(, and it| but) has the <condition> condition for <rounds>",
     [{feature: {triggers: [{when: deals_damage, with: $1, do: [stabilize, {lasting: {condition: [$2], rounds: $3}}]}]}}]]
  - ["<dropping_it>, {it} dies( and {colour})?", [{feature: {triggers: [{when: deals_damage, with: $1, do: kill}]}}]]
  - ["a creature dies and turns to dust if reduced to 0 hp by this attack",
     [{feature: {triggers: [{when: deals_damage, if: [dropped, {using: $id}], do: destroy}]}}]]
  - ["instead of dealing( {type})? damage, (?=@)<effects>", [{go: instead}, $1]]
  - ["({me} (can then|then)|@ can|then @( can)?) <deeds>", [{afterwards: $1}]]
  - ["{gear} (is|are|becomes?|turns?) invisible with it", []]
  - ["if (the |this )attack hits, <effects>", [{go: after_hit}, $1]]
  - ["<in_the_belly>", $1]
  - ["<while_attached>", $1]
  - ["if {it} (is )?(knocked )?prone, <own_effect>", [{go: either}, {if: [{has: prone}], then: $1}, {go: nowhere}]]
  - ["(?=@ regains|@ gains)<own_effect>", [{go: either}, $1, {go: nowhere}]]
  - ["<kinds> automatically fails? {that}save", [{the_save: {fails_if: {any: $1}}}]]
  - ["<kinds> (are immune to this effect|automatically succeeds? on {that}save)", [{the_save: {succeeds_if: {any: $1}}}]]
  - ["(unattended flammable objects( in the area)? (are ignited|ignite|catch fire)|the fire ignites (any )?flammable objects in the area that isn't being worn or carried)", [{feature: {needs: do}}]]
  - ["(any creature can take an action to stanch the wound|a creature can take an action to stanch the wound) with a successful dc <n> wis [(]medicine[)] check",
     [{amend: {escape: $1, escape_with: medicine, helpers: true}}]]
  - ["the wound also closes if the target receives magical healing", [{amend: {ends_on: [healed]}}]]
  - ["a creature reduced to 0 hp by this (damage|attack) dies", [{feature: {triggers: [{when: deals_damage, if: [dropped, {using: $id}], do: kill}]}}]]
  - ["the wound closes after <rounds>, after a spell restores hp to the target, or after the target or a creature within 5 ft of it takes an action to stanch the wound, \
      doing so by succeeding on a dc <n> wis [(]medicine[)] check",
     [{amend: {of: infernal-wound, rounds: $1, escape: $2, escape_with: medicine, helpers: true, triggers: [{when: healed, if: spell, do: end}]}}]]
  - ["if the cursed target drops to 0 hp, it instead becomes an? <own_kind> under the gm's control and has <n> hp",
     [{amend: {of: curse, triggers: [{when: dropping, do: {to: self, do: [destroy, {summon: $1, at_target: true, then: {lose_hp: {of: hp, plus: -$2}}}]}}]}},
      {feature: {ruling: "one who turns counts as dead, and the new creature joins the biter's side"}}]]
  - ["if @ sees its reflection in the cone, @ must make this save", [{feature: {ruling: maps have no mirrors}}]]
  - ["nonmagical armor worn by the target takes a -1 penalty to the ac it offers", [{run: corrode-armor}]]
  - ["the armor is destroyed if the penalty reduces its ac to 10", [{feature: {needs: on_hit}}]]
  - ["the penalty can be removed by casting the mending spell on the (armor|weapon)", []]
  - ["while the target has any exhaustion levels, it appears {dice} years older", []]
  - ["(if )?a (humanoid|creature) (is )?slain (by this attack|in this way)(, an? {word}| and then buried in the ground)? rises( from the corpse)? ({dice} hours later|the following night)( as an? {flourish} under @'s control)?",
     [{feature: {ruling: what rises hours later has no part in this fight}}]]
  - ["{it} dies if it is reduced to 0 hp by this attack", [{feature: {triggers: [{when: deals_damage, if: [dropped, {using: $id}], do: kill}]}}]]
  - ["when @ moves, the grappled target moves with it, costing it no extra movement", [{amend: {of: grappled}}, {feature: {modifiers: [{rule: drags_freely}]}}]]
  - ["creatures and flammable objects in the emanation start burning", [{run: burning}]]
  - ["at the end of this movement, @ can take the hide action", [{the_move: {}}, {use: hide}]]
  - ["@ is visible on the material plane while (on|it is in) the border ethereal, and vice versa, (but|yet) it can't affect or be affected by anything on the other plane",
     [{feature: {needs: do, modifiers: [{rule: seen_across_planes}]}}]]
  - ["(an? )?<own_condition> (creature|target) <states>", [{amend: {of: $1, with: $2}}]]
  - ["the webbing can also be attacked and destroyed [(]ac 10; hp 5; vulnerability to fire damage; immunity to <types>[)]",
     [{amend: {of: restrained, object: giant-spider-web}}, {feature: {ruling: the webbing is immune to Poison and Psychic damage alone, implied: $1}}]]
  - ["<ability> save: dc <n>, any enemy that starts its turn in the aura", [{if: [enemy], then: [{save: $1, dc: $2, fail: []}]}, {go: nowhere}]]
  - ["this effect lasts while @ maintains concentration on it, up to <rounds>", [{amend: {concentration: true, rounds: $1}}]]
  - ["(the darkness lasts|it remains) for <rounds>", [{amend: {rounds: $1}}]]
  - ["darkvision can't penetrate this (area|darkness)(, and no light can illuminate it)?", [{feature: {needs: do.0.darkness}}]]
  - ["its body is then absorbed into @, leaving only equipment behind", [{feature: {triggers: [{when: slain, do: destroy}]}}]]
  - ["the spell's duration is 24 hours", [{feature: {needs: casts, ruling: the spell lasts its usual time}}]]
  - ["a humanoid slain by this attack rises {n} hours later as an? {word} under @'s control, unless the humanoid is restored to life or its body is destroyed|\
      @ can have no more than {word} {word} under its control at a time", [{feature: {ruling: what rises hours later has no part in this fight}}]]
  - ["while <condition>, {it} has the <condition> condition, which ends early if <waking>", [{go: last_effect}, {lasting: {condition: [$2], while: {has: $1}, with: $3}}]]
  - ["(?=(if target is [a-z -]+, )?(target|it) is (also )?grappled)<effects>", [{go: on_hit}, $1]]
  - ["on a critical hit, <effects>", [{go: on_hit}, {if: [critical], then: $1}, {go: nowhere}]]
  - ["{my} {word} returns to (its|@'s) hand (immediately )?after (its|it is|it's|being) thrown", [{feature: {needs: range}}]]
  - ["the spell ends if <seen_again>", [{amend: {of: invisible, with: $1}}]]
failing_by:
  - ["(if (the save fails|{it} fails( (the |its )save)?)|(a|any) (creature|target) that fails( (the |its )save)?) by <n> or more", $1]
dropping_it:
  - ["if ((the <type>|this)( damage)? reduces {it} to 0 hp|{it} is reduced to 0 hp by this (attack|damage))", {if: [dropped, {using: $id}, {hp_at_most: 0}, {damage_type: $1}]}]

during:
  - ["until {that}grapple ends|while grappled( (in )?this way| by @)?|while (@ is )?grappling( {it})?", grappled]
  - ["until {that}poison ends", poisoned]
  - ["until {that}curse ends|while cursed", curse]
  - ["while ({it} is )?<condition>( in)?( this way)?|while it has the <condition> condition", $1$2]
  - ["while ({it} is )?<own_condition>( (in )?this way)?", $1]
  - ["while wounded", infernal-wound]
# What holds meanwhile. Each `amend` here is for the effect that the sentence started with.
lasting_terms:
  - ["<states>", [{amend: $1}]]
  - ["{sufferer} <states>", [{amend: $1}]]
  - ["<repeat>", [{amend: $1}]]
  - ["<hold_limit>", $1]
  - ["<lasting_terms>{and} <lasting_terms>", [$1, $2]]
hold_limit:
  - ["({me} )?can't (<this>|(use|make) ({my} |this |that |an? |the same )?<this> (on|against|to attack)) {another}", [{feature: {ties_a_limb: {any: [held, {not: {anyone: held}}]}, implied: [$1, $2]}}]]
  - ["({me} )?can't attack {another} with ({my} |this )<this>", [{feature: {ties_a_limb: {any: [held, {not: {anyone: held}}]}, implied: $1}}]]
  - ["({me} )?can't (grapple|grab) {another}", [{feature: {limbs: 1}}]]
  - ["({me} )?has advantage on <this>( rolls)? against {sufferer}", [{feature: {advantage_if: held, implied: $1}}]]
  - ["can't be targeted by @'s <action>", [{feature: {narrows: {among: $1, if: {not: held}}}}]]
  - ["({me} )?(can )?automatically hits? {sufferer} with {my} <this>", [{feature: {options: [{option: sure-hit, if: held, to_hit: always}, rolled], implied: $1}}]]
  - ["({me} )?can't <this> another", [{feature: {ties_a_limb: {any: [held, {not: {anyone: held}}]}, implied: $1}}]]
  - ["({me} )?can't (use|make) ({my} )?<action> (on|against) {another}", [{feature: {narrows: {among: $1, if: {any: [held, {not: {anyone: held}}]}}}}]]

# Sentences about a target that is already chosen.
outcome:
  - ["(if <test>, )?(it|the target) (is subjected to the following effect|must make the following save)", [{with: [$1], then: [here]}]]
  - ["<ability> save: dc <n>", [{save: $1, dc: $2, fail: []}, {go: nowhere}]]
  - ["({also}|on a hit, )<effects>", $1]
  - ["<effects>, and <hold_limit>", [$1, $2]]
  - ["({it}): <damage>({and} <harm>)? <terse_save>", [{with: $3, fail: [{damage: $1}, $2]}, {go: nowhere}]]
  - ["target <damage>({and} <harm>)? <terse_save>", [{with: $3, fail: [{damage: $1}, $2]}, {go: nowhere}]]
  - ["(the target and each( other)? creature within <n> ft of it|each creature within <n> ft of the target, including the target,) <effects>",
     [{each: {emanation: $1$2}, around: target, do: $3}]]
  - ["if the target is a flammable object that isn't being worn or carried, it (starts burning|also catches fire)", []]

# Sentences that choose their own targets.
aimed:
  - ["<ability> save: dc <n>, <whom>", [{aim: $3}, {save: $1, dc: $2, fail: []}, {go: nowhere}]]
  - ["<whom> (?=must|take|make|is |are |has |regain|gain)<effects>", [{aim: $1}, $2]]
  - ["<whom><terse_effects>", [{aim: $1}, $2]]
terse_effects:
  - [": <effects>", $1]
  - [":? <damage>({and} <harm>)? <terse_save>", [{with: $3, fail: [{damage: $1}, $2]}, {go: nowhere}]]
  - [" <harm> <terse_save>", [{with: $2, fail: $1}, {go: nowhere}]]

# A first sentence that says only what the action looks like.
scene_setting:
  - ["(@('s)? )?{flourish}( (foes|enemies)( {flourish})?)?", []]

one_of_these:
  - ["(@ )?(uses|chooses|exhales|can use|creates|causes) one of (the following|these)( {word}){0,3}:?", true]
