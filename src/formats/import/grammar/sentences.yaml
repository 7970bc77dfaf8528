# Whole sentences of an action. ../prose/feature.c says which kinds are tried when.

reach:
  - ["(reach:? )?<n>[.]? ft( reach)?", {reach: $1}]
  - ["reach <n> ft [(]disadvantage within 5 ft[)]", {reach: $1, modifiers: [{disadvantage: attack, if: [{using: $id}, {within: 5}]}]}]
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
  - ["<to_hit> [(](with )?disadvantage within 5 ft[)]", {with: $1, modifiers: [{disadvantage: attack, if: [{using: $id}, {within: 5}]}]}]
  - ["automatic hit", {to_hit: always}]
attack_target:
  - ["(one|a single|single|a|1) <noun>( <quality>)?", {with: [$1, $2]}]
  - ["(one|1) <noun>, in {my} space", {with: $1}]
  - ["one willing creature, or a creature that <fact>", $1]
  - ["(one|1) <noun> in contact with the ground", {if: [on_ground], with: $1}]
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
  # With no word for it, the distance tells what kind of attack it is.
  - ["<attack_kind>[:.] <to_hit>, (?=reach)<reach>, (or |and )?(?=range)<range>([,;]? <attack_target>)?", {attack: melee_or_ranged, with: [$1, $2, $3, $4, $5]}]
  - ["<attack_kind>[:.] <to_hit>, (?=reach)<reach>([,;]? <attack_target>)?", {attack: melee, with: [$1, $2, $3, $4]}]
  - ["<attack_kind>[:.] <to_hit>, (?=range)<range>([,;]? <attack_target>)?", {attack: ranged, with: [$1, $2, $3, $4]}]

# The damage of a hit. One amount stands only for one other, so that it is clear what "or" replaces.
blow:
  - ["<damage>", [{damage: $1}]]
  - ["<damage>, or <damage> (if|when) (used|wielded|held) ((with|in) (two|both|2) hands|two-handed)( to make a melee attack| in melee)?",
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
  - ["<dice> <type> damage, or <dice>( damage)? (if|when) (used|wielded) (with|in) (two|both) hands( in melee)?", [{damage: [$1 $2]}, {feature: {two_handed: [$3 $2]}}]]
  - ["<one_damage>, or <one_damage> against (an? )?<noun>( <quality>)?", [{with: [$3, $4], then: [{damage: $2}], else: [{damage: $1}]}]]
  - ["<one_damage>, or <one_damage> (if|when) (used to make a melee attack|used in melee)", [{if: [melee], then: [{damage: $2}], else: [{damage: $1}]}]]
  - ["<dice> <type> damage, or half (as much )?damage (if|when) (@ is )?bloodied",
     [{damage: [$1 $2]},
      {feature: {triggers: [{when: taking_damage, whose: others, if: [{using: $id}, {other: is_source}, {self: bloodied}], do: halve_damage}]}}]]
  - ["<dice> <type> damage, or <dice>( damage)? (to|against) (an? )?<noun>", [{with: $4, then: [{damage: [$3 $2]}], else: [{damage: [$1 $2]}]}]]
  - ["<one_damage>, or, if <test>, <one_damage>", [{with: $2, then: [{damage: $3}], else: [{damage: $1}]}]]
  - ["<damage>, plus <one_damage> against (an? )?<noun>", [{damage: $1}, {with: $3, then: [{damage: $2}]}]]
chosen_damage:
  - ["<dice> <type>( damage)?,? (?=([a-z]+,? )*or )(or )?<types>( [(]({my}|{word}) choice[)]|(?<= damage))", [{damage: [$1 chosen]}, {feature: {options: [$2, $3]}}]]
  - ["<dice> damage of (a type (chosen by @|of {my} choice)|one of the following types [(]{my} choice[)]): <types>", [{damage: [$1 chosen]}, {feature: {options: $2}}]]
result:
  - ["<blow>", $1]
  - ["<outcome>", $1]
  - ["<blow>(, and,?|[,;]) <outcome>", [$1, $2]]
  - ["<one_damage>, plus <dice> <type> damage, or (one-)?half (as much )?{type} damage with <dc>", [{damage: $1}, {with: $4, half: true, fail: [{damage: [$2 $3]}]}, {go: nowhere}]]

# Sentences that say where they belong.
labelled:
  - ["hit: <result>", [{go: on_hit}, $1]]
  - ["miss: <result>", [{go: on_miss}, $1]]
  - ["hit or miss: the {word} returns to @'s {word}( or hovers within 5 ft of @)? immediately after (a ranged )?attack", [{go: nowhere}]]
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
  - ["({it} )?((is|becomes) )?(then )?immune to ((this )?@'s |this |its )?(<this>|effect|curse|{plain}( {plain})?)( of @)? ({for_a_day})", [grow_immune, {implied: $1}]]

# Sentences that hold wherever they stand.
anywhere:
  - ["(an? )?(?=(blinded|deafened|poisoned|frightened|stunned|incapacitated|charmed) [a-z]+ (can|must|repeats))<condition> <repeat>", [{amend: {of: $1, with: $2}}]]
  - ["@ can't (take|use) this (legendary )?action again until the start of its next turn", [{feature: {once_a_round: true}}]]
  - ["being underwater doesn't grant resistance (to|against) this (fire )?damage", [{feature: {burns_underwater: true}}]]
  - ["<repeat>", [{amend: $1}]]
  - ["after <rounds>, it succeeds automatically", [{amend: {rounds: $1}}]]
  - ["(if (a |the )?(creature|target)'s save is successful|if the save succeeds|(if|when) {it} ((succeeds on|makes) (a |the |its )save|successfully saves against the effect)|on a success(ful save)?|save)(, or |/)(if |when )?(the effect|condition)( on it)? ends( (for|on) it)?[,:]? <immunity>",
     [{amend: {on_end: $1}}, {go: success}, $1, {go: nowhere}]]
  - ["{me} can (only )?(have|grapple) (only |up to |no more than )?<count> (creatures?|targets?)( grappled)?( in this way| by this action)?( at (a time|one time|once))?", [{feature: {limbs: $1}}]]
  - ["({me} has <count> ({word} )?{word}, each( of which)?|each of {my} <count> {word}) can grapple (only )?(one|a single|1) (target|creature)( at a time)?", [{feature: {limbs: $1$2}}]]
  - ["<spell_line>", $1]
  - ["<in_each_shape>", $1]
  - ["this (movement|move) doesn't provoke (an )?opportunity attacks?", [{the_move: {safely: true}}]]
  - ["{me} can use this ((bonus )?action|reaction|trait) only (while|if|when) <own_state>|@ must be <own_state> to use this (bonus )?action", [{feature: {requires: [$1, $2]}}]]
  - ["{me} can't use this (bonus action|action|ability) (while|if|when) <own_state>", [{feature: {requires: [{not: $1}]}}]]
  - ["(a |an )?{flourish} at the origin and destination when it uses this (bonus action|action|trait)", [{feature: {needs: do}}]]
  - ["a creature <condition> (in )?this way <repeat>", [{amend: {of: $1, with: $2}}]]
  - ["((an? )?<condition> creature|{it}) can (make|attempt) <dc> <repeat_time>{ending_it}", [{the_save: $2}, {amend: {of: $1, with: $3}}]]
  - ["this attack scores a critical hit on a roll of <n>(-| or |,? 19,? or )20", [{feature: {needs: attack, modifiers: [{critical_from: $1, if: {using: $id}}]}}]]
  - ["this attack ignores half (or|and) three-quarters cover", [{feature: {needs: attack, modifiers: [{ignores_cover: three_quarters, if: {using: $id}}]}}]]
  - ["if @ has moved this turn, this attack is made with advantage", [{feature: {needs: attack, advantage_if: {self: has_moved}}}]]
  - ["@ has advantage on this attack( roll)? if <predicate>", [{feature: {needs: attack, advantage_if: $1}}]]
  - ["<count> creatures can be grappled at a time|@ has <count> {word} and can grapple one creature with each", [{feature: {limbs: $1$2}}]]
  - ["@ can choose (not to|to not) push (a|the) (creature|target)", [{feature: {ruling: it always pushes}}]]
  - ["<of_the_called>", $1]
  - ["{caster} casts these spells on itself before combat", [{feature: {needs: has_precast}}]]
  - ["this is a magic(al)? weapon attack", [{feature: {needs: attack, properties: magic}}]]
  - ["this attack ignores damage resistance", [{feature: {needs: attack, modifiers: [{ignores_resistance: all, if: {using: $id}}]}}]]
  - ["{me} can (only )?(have|grapple|constrict) (only |up to )?<count> (creatures?|targets?)( grappled)?( (in )?this way| with its {word})?( at (a time|once))?( with its {word})?", [{feature: {limbs: $1}}]]
  - ["@ has <count> {word}( {word})? and can grapple up to {word} creatures at (a time|once)", [{feature: {limbs: $1}}]]
  - ["@ has <count> <this>", [{feature: {needs: on_hit, limbs: $1, implied: $2}}]]
  # A save that is repeated brings the same immunity as the first.
  - ["(if|once) (a )?(creature|target)'s save is successful, <immunity>", [{amend: {needs: repeat_save, on_end: $1}}, {go: success}, $1, {go: nowhere}]]

# Sentences that follow from an earlier one.
sequel:
  - ["{succeeds}, the effect ends( (on|for) {it})?", [{amend: {needs: repeat_save}}]]
  - ["({fails}|if {it} fails (the |its |this )save|fail(ure)?)[,:]? <effects>", [{go: latest_failure}, $1]]
  - ["((a|any|each) (creature|target) (that|who) fails|(those|creatures) that fail)( (the |its |this )save)? <effects>", [{go: fail}, $1]]
  - ["{it} takes <damage> {fails}, (or|and) <half> {succeeds}", [{go: fail}, {damage: $1}, {the_save: $2}, {go: nowhere}]]
  - ["{fails}, <effects>[,;]? (or <half> {succeeds}|{succeeds}, {it} takes <half_only>)", [{go: fail}, $1, {the_save: {with: [$2, $3]}}, {go: nowhere}]]
  - ["({succeeds},?( {it})?|(a|any) (creature|target) that succeeds( on (the |its )save)?|if {it} succeeds( on (the |its )save)?, it) takes? <half_only>",
     [{the_save: $1}, {go: nowhere}]]
  - ["({succeeds}|(if|once) (a )?(creature|target)'s save is successful|(if|when) {it} (succeeds on|makes) (the |its |this )save|a creature that (succeeds( on (the |its )save)?|successfully saves)), <immunity>",
     [{go: success}, $1, {go: nowhere}]]
  - ["{succeeds}, <effects>", [{go: success}, $1, {go: nowhere}]]
  - ["<failing_by>, ({it} )?(is also|also has) <conditions>( condition)? while <condition>( (in )?this way)?",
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
  - ["{sufferer} (wakes( up)?|awakens|regains consciousness) if <waking>", [{amend: {of: unconscious, with: $1}}]]
  - ["until <freeing>, (?=target|it |creature|burning )({sufferer} )?<state>", [{amend: {of: on-fire, with: [$1, $2]}}]]
  - ["(a|any) creature(, including {sufferer},)? can (use|take|spend) (an|its) action to {remedy}(, ending the (effect|ongoing damage))?", [{amend: {escape: 0, helpers: true}}]]
  - ["ability checks made to escape this grapple have disadvantage", [{amend: {of: grappled, modifiers: [{disadvantage: check, if: {using: $id}}]}}]]
  - ["as an action, (?!a creature){sufferer} can make a dc <n> str( [(]athletics[)])? check, (bursting|escaping( from)?|breaking( free of)?|freeing itself from) {word} {succeeds}",
     [{amend: {of: restrained, escape: $1, escape_with: athletics}}]]
  - ["(a|any) creature, including {sufferer}, can (take|use) (its|an) action to (free {sufferer}( from {colour})?|{remedy}|break {colour})( and free {sufferer})? (by succeeding on|with) a( successful)? dc <n> str check",
     [{amend: {escape: $1, escape_with: athletics, helpers: true}}]]
  - ["(otherwise, )?{that}reduction( to {its} hp maximum)? lasts until {it} (finishes|completes) (a )?long rest", []]
  - ["{it} dies if (this( effect| attack| damage)? reduces its hp maximum|its hp maximum is reduced) to 0|if this( effect)? reduces a creature's hp maximum to 0, the creature dies",
     [{feature: {ruling: a creature whose Hit Point maximum reaches 0 dies}}]]
  - ["{it} dies if this reduces (its str|that score) to 0", [{go: on_hit}, {if: [{under: ability-drain}, {not: {at_least: [str_score, 1]}}], then: [kill]}]]
  - ["otherwise, the reduction lasts until {it} finishes a short or long rest", [{feature: {ruling: only a Long Rest restores the score}}]]
  - ["<dropping_it>, {it} is (made )?stable but poisoned for <rounds>, even (after regaining|if it regains) hp, and (it )?(is )?<stupor> while poisoned (in )?this way",
     [{feature: {triggers: [{when: deals_damage, with: $1, do: [stabilize, {condition: poisoned, also: $3, rounds: $2}]}]}}]]
  - ["<dropping_it>, the target becomes stable(, and it| but) has the <condition> condition for <rounds>",
     [{feature: {triggers: [{when: deals_damage, with: $1, do: [stabilize, {lasting: {condition: [$2], rounds: $3}}]}]}}]]
  - ["<dropping_it>, {it} dies( and {colour})?", [{feature: {triggers: [{when: deals_damage, with: $1, do: kill}]}}]]
  - ["a creature dies and turns to dust if reduced to 0 hp by this attack",
     [{feature: {triggers: [{when: deals_damage, if: [dropped, {using: $id}], do: destroy}]}}]]
  - ["instead of dealing( <type>)? damage, (?=@)<effects>", [{feature: {instead_of: $1}}, {go: instead}, $2]]
  - ["({me} (can then|then)|@ can|then @( can)?) <deeds>", [{afterwards: $1}]]
  - ["{gear} (is|are|becomes?|turns?) invisible with (it|its)", []]
  - ["(if (the |this )attack hits|on a hit), <effects>", [{go: after_hit}, $1]]
  - ["<in_the_belly>", $1]
  - ["<while_attached>", $1]
  - ["if {it} (is )?(knocked )?prone, <own_effect>", [{go: either}, {if: [{has: prone}], then: $1}, {go: nowhere}]]
  - ["(?=@ regains|@ gains)<own_effect>", [{go: either}, $1, {go: nowhere}]]
  - ["<kinds> automatically fails? {that}save", [{the_save: {fails_if: {any: $1}}}]]
  - ["<kinds> (are immune to this effect|automatically succeeds? on {that}save)", [{the_save: {succeeds_if: {any: $1}}}]]
  - ["unattended flammable objects( in {that}area)? (are ignited|ignite|catch fire)|the (fire|explosion) ignites (any )?flammable objects in {that}area that isn't being worn or carried|\
      flammable objects that isn't being worn or carried in {that}area are ignited", [{go: either}, {go: nowhere}]]
  - ["(any|a) creature can (take|use)( an)? action to (stanch the wound|remove the {word}) with (a )?successful dc <n> wis [(]medicine[)] check",
     [{amend: {escape: $1, escape_with: medicine, helpers: true}}]]
  - ["the wound also closes if the target receives magical healing", [{amend: {ends_on: [healed]}}]]
  - ["a creature reduced to 0 hp by this (damage|attack) (immediately )?dies", [{feature: {triggers: [{when: deals_damage, if: [dropped, {using: $id}], do: kill}]}}]]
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
  - ["(if )?a (humanoid|creature) (is )?slain (by this attack|in this way)(, an? {word}| and then buried in the ground)? rises( from the corpse)? ({dice} hours later|the following night)( as an? (@|{things})( {plain})? under @'s control)?",
     [{feature: {ruling: what rises hours later has no part in this fight}}]]
  - ["{it} dies if it is reduced to 0 hp by this attack", [{feature: {triggers: [{when: deals_damage, if: [dropped, {using: $id}], do: kill}]}}]]
  - ["when @ moves, the grappled target moves with it, costing it no extra movement|when carrying a grappled creature, @ can move at full speed", [{amend: {of: grappled}}, {feature: {modifiers: [{rule: drags_freely}]}}]]
  - ["creatures and flammable objects in the emanation start burning", [{run: burning}]]
  - ["at the end of this movement, @ can take the hide action", [{the_move: {}}, {use: hide}]]
  - ["@ is visible on the material plane while (on|it is in) the border ethereal, and vice versa, (but|yet) it can't affect or be affected by anything on the other plane",
     [{feature: {needs: do, modifiers: [{rule: seen_across_planes}]}}]]
  - ["(an? )?<own_condition> (creature|target) <states>", [{amend: {of: $1, with: $2}}]]
  - ["the webbing can also be attacked and destroyed [(]<web>[)]|the webbing has <web>", [{amend: {of: restrained, object: $1$2}}]]
  - ["<ability> save: dc <n>, any enemy that starts its turn in the aura", [{if: [enemy], then: [{save: $1, dc: $2, fail: []}]}, {go: nowhere}]]
  - ["this effect lasts while @ maintains concentration on it, up to <rounds>", [{amend: {concentration: true, rounds: $1}}]]
  - ["(the darkness lasts|it remains) for <rounds>( or until @ uses this action again)?", [{amend: {rounds: $1}}]]
  - ["darkvision can't penetrate this (area|darkness)(, and no (natural )?light can illuminate it)?", [{feature: {needs: do.0.darkness}}]]
  - ["its body is then absorbed into @, leaving only equipment behind", [{feature: {triggers: [{when: slain, do: destroy}]}}]]
  - ["the spell's duration is 24 hours", [{feature: {needs: casts, ruling: the spell lasts its usual time}}]]
  - ["a (non-evil )?humanoid slain (by this attack|in this way) rises {n} hours later as an? (@|{word})( {word})?( under @'s control)?, unless the humanoid is restored to life( or its body is destroyed)?|\
      if a (non-evil )?humanoid dies from this attack, a (new )?(@|{word}) rises from the corpse {dice} hours later|\
      @ can have no more than {word} {word} under its control at (a|one) time", [{feature: {ruling: what rises hours later has no part in this fight}}]]
  - ["while <condition>, {it} has the <condition> condition, which ends early if <waking>", [{go: last_effect}, {lasting: {condition: [$2], while: {has: $1}, with: $3}}]]
  - ["(?=(if target is [a-z -]+, )?(target|it) is (also )?grappled)<effects>", [{go: on_hit}, $1]]
  - ["on a critical hit, <effects>", [{go: on_hit}, {if: [critical], then: $1}, {go: nowhere}]]
  - ["({my} )?{word} returns to (its|@'s) hand (immediately )?after (its|it is|it's|being) thrown|if thrown, the {word} returns to @'s hand", [{feature: {needs: range}}]]
  - ["the spell ends if <seen_again>", [{amend: {of: invisible, with: $1}}]]
  - ["{also}(?=creature|target|it )({it} )<states>", [{amend: {still_endless: true, with: $1}}]]
  - ["in addition, (?=at )<state>", [{amend: {of: grappled, with: $1}}]]
  - ["{that}(curse|poison|petrification|poisoned condition|blindness) lasts until ({it} is )?(freed|cured|removed|lifted) by {cure}|\
      this petrification can be removed with {cure}", [{amend: {for_good: true}}]]
  - ["{that}reduction lasts until (it is )?removed by {cure}", [{feature: {missing: [the reduction outlasts a Long Rest]}}]]
  - ["(?=(target|creature|a creature)'s hp maximum)(a )?<effects>", [{go: either}, $1, {go: nowhere}]]
  - ["(another|a) creature can (use|take) an action to (shake|wake) the target( awake)?", [{amend: {of: unconscious, escape: 0, helpers_only: true}}]]
  - ["<failing_by>, ({sufferer} )?(also )?(falls|is) (also )?unconscious for the same duration, or until <waking>",
     [{go: fail}, {if: [{failed_by: $1}], then: [{lasting: {condition: [unconscious], same_duration: true, with: $2}}]}, {go: nowhere}]]
  - ["<failing_by>, it falls unconscious until it is no longer <condition>, <waking>",
     [{go: fail}, {if: [{failed_by: $1}], then: [{lasting: {condition: [unconscious], while: {has: $2}, with: $3}}]}, {go: nowhere}]]
  - ["(an? )?<noun>( <quality>)? (has|have) advantage on (its |this |the )save", [{the_save: {advantage_if: {kind: all, with: [$1, $2]}}}]]
  - ["if <predicate>, {it} has disadvantage on (this |the )save", [{the_save: {disadvantage_if: $1}}]]
  - ["a successful save makes the creature <immunity>", [{go: success}, $1, {go: nowhere}]]
  - ["<dropping_it>, (it|the target) is unconscious and stable", [{feature: {triggers: [{when: deals_damage, with: $1, do: stabilize}]}}]]
  - ["<dropping_it>, @ kills the target by {things}", [{feature: {triggers: [{when: deals_damage, with: $1, do: kill}]}}]]
  - ["if (this damage kills the target|the target is killed by this (attack|damage)), (it is absorbed into @|@ (severs|eats) its head)|a creature slain by this attack turns to (ash|dust)",
     [{feature: {triggers: [{when: slain, if: {using: $id}, do: destroy}]}}]]
  - ["when @ moves, any (target|creature) it is grappling moves with it", [{amend: {of: grappled}}]]
  - ["if the attack is a melee attack against a creature, <effects>", [{go: on_hit}, {if: [melee], then: $1}]]
  - ["(a|each) creature (hit|struck) (by|with) (this( attack)?|<this>( attack)?) <effects>", [{go: on_hit}, {feature: {implied: $1}}, $2]]
  - ["the (effect (also )?ends if the webbing is destroyed)", [{amend: {of: restrained}}]]
  - ["before or after teleporting, @ can <deeds>", [{feature: {needs: do, missing: [acting before it teleports]}}, {afterwards: $1}]]
  - ["(immediately )?after teleporting, {me} can <deeds>", [{afterwards: $1}]]
  - ["<both_hit>[,:]? <effects>",
     [{feature: {needs: attack,
                 triggers: [{when: hits, if: [{self: its_turn}, {using: $id}], with: $1,
                             do: [{if: [{put_under: $id-hit}], then: [{end_effect: $id-hit}, here_with_target], else: [{effect: $id-hit, until: this_turn_ends}]}]}]}},
      $2]]
  - ["on a success or (a )?failure, <effects>", [{go: either}, $1, {go: nowhere}]]
  - ["the fire ignites (any )?flammable objects( in {that}area)? that isn't being worn or carried", [{go: nowhere}]]
web:
  - ["{web_numbers} poison,? and psychic damage", giant-spider-web]
  - ["{web_numbers} bludgeoning, poison,? and psychic damage", ettercap-web]
failing_by:
  - ["(if (({its} )?save fails|{it} fails( (the |its )save)?)|(a|any) (creature|target) (that|who) fails( (the |its |this )save)?) by <n> or more", $1]
dropping_it:
  - ["if ((the <type>|this)( damage)? reduces {it} to 0 hp|{it} is reduced to 0 hp by this (attack|damage))", {if: [dropped, {using: $id}, {hp_at_most: 0}, {damage_type: $1}]}]
stupor:
  - [paralyzed, paralyzed]
  - ["unconscious|asleep", unconscious]

during:
  - ["until {that}grapple ends|while grappled( (in )?this way| by @)?|while (@ is )?grappling( {it})?( this way)?|while the target is grappled", grappled]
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
  - ["<hold_limit>", [{amend: {needs: grapple}}, $1]]
  - ["<lasting_terms>{and} <lasting_terms>", [$1, $2]]
hold_limit:
  - ["({me} )?can't use (this|that|the same) <limbs> (on|against|to attack) {another}", [{feature: {likely_limbs: $1}}]]
  - ["({me} )?can't (<this>|(use|make) ({my} |this |that |an? |the same )?<this> (on|against|to attack)) {another}", [{feature: {ties_a_limb: {any: [held, {not: {anyone: held}}]}, implied: [$1, $2]}}]]
  - ["({me} )?can't attack {another} with ({my} |this )<this>", [{feature: {ties_a_limb: {any: [held, {not: {anyone: held}}]}, implied: $1}}]]
  - ["({me} )?can't (grapple|grab) {another}", [{feature: {limbs: 1}}]]
  - ["({me} )?has advantage on <this>( rolls)? against {sufferer}", [{feature: {advantage_if: held, implied: $1}}]]
  - ["can't be targeted by @'s <action>", [{feature: {narrows: {among: $1, if: {not: held}}}}]]
  - ["({me} )?(can )?automatically hits? {sufferer} with {my} <this>", [{feature: {options: [{option: sure-hit, if: held, to_hit: always}, rolled], implied: $1}}]]
  - ["({me} )?can't <this> another", [{feature: {ties_a_limb: {any: [held, {not: {anyone: held}}]}, implied: $1}}]]
  - ["({me} )?can't (use|make) ({my} )?<action> (on|against) {another}", [{feature: {narrows: {among: $1, if: {any: [held, {not: {anyone: held}}]}}}}]]
  - ["({me} )?can('t (make )?<this> (attacks )?against {another}| (<this>|use <this> on) only (the grappled|this) (creature|target))",
     [{feature: {ties_a_limb: {any: [held, {not: {anyone: held}}]}, implied: [$1, $2, $3]}}]]
  - ["(has advantage on attack rolls to do so|it makes this attack with advantage)", [{feature: {advantage_if: held}}]]
  - ["({me} )?(makes <action> with advantage|has advantage on <action>( rolls)?) against {sufferer}|(its )?<action> (are made with advantage against {sufferer}|against {sufferer} have advantage)",
     [{feature: {modifiers: [{advantage: attack, if: [held, {using: [$1, $2, $3]}]}]}}]]
  - ["<this> against {sufferer} have advantage", [{feature: {advantage_if: held, implied: $1}}]]
  - ["({me} )?has advantage on (attacks|attack rolls) against {sufferer}", [{feature: {modifiers: [{advantage: attack, if: [held]}]}}]]
  - ["({me} )?(can't attack {another}|can (only attack|attack only) the grappled (target|creature))", [{feature: {narrows: {if: {any: [held, {not: {anyone: held}}]}}}}]]
  - ["({me} )?can't <this> or use <action> against {another}",
     [{feature: {ties_a_limb: {any: [held, {not: {anyone: held}}]}, narrows: {among: $2, if: {any: [held, {not: {anyone: held}}]}}, implied: $1}}]]
  - ["({me} )?can't use {my} <action>", [{feature: {modifiers: [{bars: [{using: $1}, {self: {anyone: held}}]}]}}]]
  - ["(@ automatically hits( {sufferer})? with (this attack|<this>)|(@'s )?<this> hits it automatically)",
     [{feature: {options: [{option: sure-hit, if: held, to_hit: always}, rolled], implied: [$1, $2]}}]]
  - ["({me} )?can't make <this>", [{feature: {requires: [{not: {anyone: held}}], implied: $1}}]]
  - ["({me} )?can't use {my} <this> or <action> (on|against) {another}",
     [{feature: {ties_a_limb: {any: [held, {not: {anyone: held}}]}, narrows: {among: $2, if: {any: [held, {not: {anyone: held}}]}}, implied: $1}}]]

# Sentences about a target that is already chosen.
outcome:
  - ["(if <test>, )?(it|the target) (is (also )?subjected to the following effect|must make the following save)", [{with: [$1], then: [here]}]]
  - ["<ability> save: dc <n>", [{save: $1, dc: $2, fail: []}, {go: nowhere}]]
  - ["({also}|on a hit, )<effects>", $1]
  - ["<effects>, and <hold_limit>", [$1, $2]]
  - ["({it}): <damage>({and} <harm>)? <terse_save>", [{with: $3, fail: [{damage: $1}, $2]}, {go: nowhere}]]
  - ["target <damage>({and} <harm>)? <terse_save>", [{with: $3, fail: [{damage: $1}, $2]}, {go: nowhere}]]
  - ["(the target and each( other)? creature within <n> ft of it|each creature within <n> ft of the target, including the target,) <effects>",
     [{each: {emanation: $1$2}, around: target, do: $3}]]
  - ["if the target is a flammable object that isn't being worn or carried, it (starts burning|also catches fire)", []]
  - ["<effects>, and until {that}grapple ends, <hold_limit>", [$1, $2]]

# Sentences that choose their own targets.
aimed:
  - ["<ability> save: dc <n>, <whom>", [{aim: $3}, {save: $1, dc: $2, fail: []}, {go: nowhere}]]
  - ["<whom> (?=must|take|make|is |are |has |regain|gain)<effects>", [{aim: $1}, $2]]
  - ["<whom><terse_effects>", [{aim: $1}, $2]]
  - ["<whom> <conditions> <rounds> <terse_save>", [{aim: $1}, {with: $4, fail: [{lasting: {condition: $2, rounds: $3}}]}, {go: nowhere}]]
  - ["<whom> <conditions> <rounds> <terse_save> <repeat>", [{aim: $1}, {with: $4, fail: [{lasting: {condition: $2, rounds: $3, with: $5}}]}, {go: nowhere}]]
  - ["<whom>:? ({must_save} )?<dc>, or <effects>", [{aim: $1}, {with: $2, fail: $3}, {go: nowhere}]]
terse_effects:
  - [": <effects>", $1]
  - [":? <damage>({and} <harm>)? <terse_save>", [{with: $3, fail: [{damage: $1}, $2]}, {go: nowhere}]]
  - [" <harm> <terse_save>", [{with: $2, fail: $1}, {go: nowhere}]]

# A first sentence that says only what the action looks like.
scene_setting:
  - ["(@('s)? )?{flourish}( (foes|enemies)( {flourish})?)?", []]

one_of_these:
  - ["(@ )?(can )?(uses?|chooses?|picks?|selects?|does|do|exhales?|breathes?|creates?|causes?|plays?|sings?|emits?|unleash(es)?) (one|either) of (the following|these)( {word}){0,3}:?", true]
  - ["(@ )?(uses|chooses|picks|selects) (one|an?) {word}( {word})? (from|of)( the list| those)? below|(@ )?(uses|chooses|picks) one of( {word}){1,2} below", true]
  - ["@ (uses|exhales|breathes) either {colour} or {colour}", true]
  - ["@ has (two|three|four) {word}( {word})?, which share (a|one) recharge", true]
