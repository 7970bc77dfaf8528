# Multiattack. `plans` are the ways to take it, and each has `parts`: so many `times`, `among` some features.

# Names that share one count. None has a count of its own, so "two pikes or one bite" is never one part.
names:
  - ["({my} )?<action>", [$1]]
  - ["(either )?({my} )?<action>{or} (with )?<names>", [$1, $2]]
# What can be used, where each may well have "a" or "one" before it.
offers:
  - ["(a use of )?([(][a-z][)] )?<offer>", $1]
  - ["(either |a use of )?([(][a-z][)] )?<offer>{or} <offers>", [$1, $2]]
offer:
  - ["({my} |(a |one )?use of ({my} )?|an? |one )?<action>( ability| action| bonus action| use)?", [$1]]
  - ["((a )?use of )?spellcasting to cast <listed_spell>( or <listed_spell>)?", [$1, $2]]
  - ["(an?|one) <attacks>", $1]

part:
  - ["(any |up to )?<count> (other )?<attacks>(?!,? (either )?with)", {among: $2, times: $1}]
  - ["(up to )?<count> (melee |ranged |of either )?(?![a-z' -]*attacks or its [a-z' -]*attack\\b)<names>( in any combination)?", {among: $2, times: $1}]
  - ["<count>( (melee |ranged )?(weapon )?attacks?)?, (either )?(with|using|to|of) <names>", {among: $2, times: $1}]
  - ["<count> (other )?attacks, using <mix> in any combination", {among: $2, times: $1}]
  - ["any combination of <count> attacks with <mix>", {among: $2, times: $1}]
  - ["one (?![a-z' -]*?attack or one )<action> or one <action>(?<=attack)", {among: [$1, $2], times: 1}]
  - ["attacks <count> with <names>", {among: $2, times: $1}]
  - ["attacks with <names> <count>", {among: $1, times: $2}]
  - ["(attacks )?with <names>", {among: $1, times: 1}]
  - ["<attacks> <count>(?! with)", {among: $1, times: $2}]
  - ["as many <names> as it has <heads>", {among: $1, times: $2}]
  - ["one <names> per <heads>", {among: $1, times: $2}]
  - ["<action> once with each of its <heads>", {among: [$1], times: $2}]
  - ["<count> (melee )?attacks, using any combination of <mix>", {among: $2, times: $1}]
  - ["<count> (melee |ranged )?attacks, (using|choosing from) <mix>,? or (both|(a|any) combination of it)", {among: $2, times: $1}]
  - ["<count> attacks, each of which can be (an? )?<action> or (an? )?<action>", {among: [$2, $3], times: $1}]
  - ["<count> (melee |ranged )?attacks, choosing from <names>", {among: $2, times: $1}]
mix:
  - ["<names>", $1]
  - ["({my} )?<action>{and} <mix>", [$1, $2]]
use:
  - ["(if it can, )?(can )?(also |then )?uses? <offers>( once)?(, if (it is |it's )?(available|possible)| if (it can|able))?", {among: $1, times: 1, used: true}]
  - ["(can )?uses? <offers> <count>", {among: $1, times: $2, used: true}]
step:
  - ["((can )?(also |then )?(makes?|takes?|throws?) )?<part>( if (it can|able))?", $1]
  - ["<action> <count>", {among: [$1], times: $2}]
  - ["<use>", $1]
parts:
  - ["<step>", [$1]]
  - ["<step>({and},?|[,;]? then|, and then| plus|, as well as|, followed by) ({me} )?(then )?<parts>", [$1, $2]]
  - ["attacks with <names> and ({my} )?<action>", [{among: $1, times: 1}, {among: [$2], times: 1}]]
# Routines with only "or" between them, so that what stands before or after holds for each.
close_plans:
  - ["<parts>", [{parts: $1}]]
  - ["<parts> or <close_plans>", [{parts: $1}, $2]]
alternatives:
  - ["<parts> [(]<form_names> forms?( only)?[)]", [{parts: $1, forms: $2}]]
  - ["<parts> [(]<form_names> forms?( only)?[)][,;]? or <alternatives>", [{parts: $1, forms: $2}, $3]]
  - ["<parts>", [{parts: $1}]]
  - ["<parts>[,;]? or ({me} )?<alternatives>", [{parts: $1}, $2]]
counted_plans:
  - ["(can )?makes? (either )?<count> (melee |ranged )?(weapon )?attacks[:,;]? (either )?(?=one |two |three |four |five |[0-9]|an? )<alternatives>", [{for_each: $2, total: $1}]]
plans:
  - ["<counted_plans>", $1]
  # "A, B, or C" is three routines. In "A or B, and C", and where C is no attack, it goes with each.
  - ["((can )?makes? )?<part>, (?!and|or)<part>, or <alternatives>", [{parts: [$1]}, {parts: [$2]}, $3]]
  - ["((can )?makes? )?(either )?<part> or <part>[,] and <step>", [{parts: [$1, $3]}, {parts: [$2, $3]}]]
  - ["((can )?makes? )?(either )?(?=two .* or two |three .* or three |four .* or four )<part> or <part> and <use>", [{parts: [$1, $3]}, {parts: [$2, $3]}]]
  # One attack by itself would be no Multiattack, so it stands for the one before it.
  - ["((can )?makes? )?<part> and (?=one |an? |1 )<part> or (?=one |an? |1 )<part>(?!,? ?[a-z0-9])", [{parts: [$1, $2]}, {parts: [$1, $3]}]]
  - ["(makes either |either )?<alternatives>", $1]
  - ["makes (two attacks: )?two <names>, (or )?two <names>, or one of each", [{parts: [{among: [$1, $2], times: 2}]}]]
  - ["<plans>[,;]? or ({me} )?<plans>", [$1, $2]]

multiattack:
  - ["({me} )?<use>(, and then|, then|, and) (it )?<close_plans>", [{plans_and: [{parts: [$1]}]}, {plans_and: $2}]]
  - ["({me} )?<use>(, and then|, then|, and) (it )?<counted_plans>", [{plans_and: [{parts: [$1]}]}, {plans_and: $2}]]
  - ["(then )?({me} )?(then )?<plans>, (but )?(only|no more than) one of (which|them) can be (with )?(an? )?<offers>", [{plans_and: $1}, {plans_only_one: $2}]]
  - ["(then )?({me} )?(then )?<plans>, but (it )?can use <offer> only once", [{plans_and: $1}, {plans_only_one: $2}]]
  - ["({me} )?<plans>, but (it )?can use <offer> and <offer> only once each", [{plans_and: $1}, {plans_only_one: $2}, {plans_only_one: $3}]]
  - ["<offer> can be used only once( per turn)?", [{plans_only_one: $1}]]
  - ["in (its )?<form_names> form, {me} <plans>", [{plans_or: [{for_each: $2, forms: $1}]}]]
  - ["({me} )?attacks <two_targets> with <names> and ({my} )?<action>", [{plans_and: [{parts: [{among: $2, times: 1}, {among: [$3], times: 1}]}]}, $1]]
  - ["{me} makes <step> and <step> against <two_targets>", [{plans_and: [{parts: [$1, $2]}]}, $3]]
  - ["{me} makes an? <names> against <two_targets>", [{plans_and: [{parts: [{among: $1, times: 2}]}]}, $2]]
  - ["{me} <plans>, but no more than one <one_each>", [{plans_and: $1}, $2]]
  - ["(no creature can|a single creature can't) be (targeted by|target of) more than one <action> per turn",
     [{feature: {needs: plans,
                 triggers: [{when: attacks, if: [{using: $1}, {self: its_turn}], do: {effect: $id-aimed, until: this_turn_ends}}],
                 narrows: {among: $1, if: {not: {put_under: $id-aimed}}}}}]]
  - ["{me} can't make <one_each>", [{feature: {needs: plans}}, $1]]
  - ["<circumstance>, ({me} )?(can also |also |then |can (?=use))<step>( one additional time)?", [{plans_if: {with: $1, and: [{parts: [$2]}]}}]]
  - ["({me} )?can also <step> <circumstance>", [{plans_if: {with: $2, and: [{parts: [$1]}]}}]]
  - ["<circumstance>, ({me} )?can <replacement>", [{plans_if: {with: $1, replace: $2}}]]
  - ["(when ({my} )?<action> is available|when @ uses multiattack), {me} can <replacement>", [{feature: {implied: $1}}, {plans_replace: $2}]]
  - ["if {me} has an? <action> drawn, {me} can also <step>", [{feature: {ruling: It always has that weapon drawn., implied: $1}}, {plans_and: [{parts: [$2]}]}]]
  - ["(uses )?<offers>( if it can)?[,;]? then <alternatives>", [{plans_and: [{parts: [{among: $1, times: 1, used: true}]}]}, {plans_and: $2}]]
  - ["<action>", [{plans_and: [{parts: [{among: [$1], times: 1, used: true}]}]}]]
  - ["one of these( attacks)? can be replaced with <offers>", [{plans_replace: {times: 1, by: $1}}]]
  - ["({me} )?<close_plans>[,] and ({me} )?<use>", [{plans_and: $1}, {plans_and: [{parts: [$2]}]}]]
  - ["({me} )?<parts>, and (then )?(makes )?either <alternatives>", [{plans_and: [{parts: $1}]}, {plans_and: $2}]]
  - ["(then )?({me} )?(then )?<plans>", [{plans_and: $1}]]
  - ["(alternatively,?|or) ({me} )?<plans>", [{feature: {needs: plans}}, {plans_or: $1}]]
  - ["({me} )?can (also )?<replacement>(, (if|when) (it is |it's )?available| if (it can|able)|, provided it is in the appropriate form)?", [{plans_replace: $1}]]
  - ["in place of <replaced>, {me} can (use |make )?<offers>( if available)?", [{plans_replace: {with: $1, by: $2}}]]
  - ["<both_hit>[,:]? <effects>",
     [{feature: {triggers: [{when: hits, if: [{self: its_turn}], with: $1,
                             do: [{if: [{put_under: $id-hit}], then: [{end_effect: $id-hit}, here_with_target], else: [{effect: $id-hit, until: this_turn_ends}]}]}]}},
      $2]]
  - ["({me} )?<plans>, each of which it can replace with <offers>", [{plans_and: $1}, {plans_replace: {times: any, by: $2}}]]
  - ["(up to )?<replaced> can be replaced (with|by) <offers>(, if available)?", [{plans_replace: {with: $1, by: $2}}]]
  - ["({me} )?<plans>, one of which can be replaced (with|by) <offers>(, if available)?", [{plans_and: $1}, {plans_replace: {times: 1, by: $2}}]]
  - ["{me} can also <use>(, either)? (before or after|after) one of (these )?attacks", [{plans_and: [{parts: [$1]}]}]]
  - ["{me} can't target the same creature with both attacks",
     [{feature: {needs: plans, triggers: [{when: attacks, if: {paid_with: [action, attack]}, do: {effect: $id-aimed, until: this_turn_ends}}],
                 narrows: {if: {not: {put_under: $id-aimed}}}}}]]
# What lets it do more than its usual routine.
circumstance:
  - ["(if|while) {me} (is grappling a (creature|target)|has a (creature|target) grappled)", {if: [{anyone: held}]}]
  - ["(if|while) ({me} is )?flying", {if: [{not: on_ground}]}]
# No later attack can be aimed where an earlier one was.
one_each:
  - ["(both attacks )?against (the same|each) (target|creature)|two different (targets|creatures)",
     {feature: {triggers: [{when: attacks, if: {paid_with: [action, attack]}, do: {effect: $id-aimed, until: this_turn_ends}}],
                narrows: {if: {not: {put_under: $id-aimed}}}}}]
two_targets:
  - ["(?=two )<one_each>", $1]
replacement:
  - ["(replace|substitute) <replaced> with <offers>", {with: $1, by: $2}]
  - ["((use|make|cast) )?<offers> (in place|instead) of <replaced>", {with: $2, by: $1}]
  - ["substitute <offers> for <replaced>", {with: $2, by: $1}]
  - ["use <offers> with <replaced>", {with: $2, by: $1}]
replaced:
  - ["(any|each)( of its| other)? (attacks?|<given_up>)", {times: any, of: $1}]
  - ["(all |its |any )?<count>( of (its |these |those )?| other)? ?(attacks?|(use of )?<given_up>)?", {times: $1, of: $2, single: true}]
  - ["both( of its)? (attacks|<given_up>)", {times: 2, of: $1, single: true}]
  - ["(its )?<names>", {times: 1, of: $1}]
given_up:
  - ["<attacks>", $1]
  - ["<names>", $1]
both_hit:
  - ["if (both|two)( of (its |these )?)? ?(attacks|<names>)? ?(hit|strike)( <victim>)?( (in|on) (a single|one|the same) turn)?", {if: [{using: $1}], with: $2}]
  - ["if {me} hits <victim> with (both|two|2)( of its)?( attacks| <names>)?( (on|in) (the same|one) turn)?", {if: [{using: $2}], with: $1}]
victim:
  - ["(one|1|a|an|a single|the same) <noun>( <quality>)?", {with: [$1, $2]}]
