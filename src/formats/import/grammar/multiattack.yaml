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
  - ["({my} |(a |one )?use of ({my} )?|an? |one )?<action>( ability| action| bonus action)?", [$1]]
  - ["((a )?use of )?spellcasting to cast <listed_spell>", [$1]]
  - ["(an?|one) <attacks>", $1]

part:
  - ["(any |up to )?<count> (other )?<attacks>", {among: $2, times: $1}]
  - ["(up to )?<count> (melee |ranged |of either )?<names>", {among: $2, times: $1}]
  - ["<count>( (melee |ranged )?(weapon )?attacks?)?, (either )?(with|using|to|of) <names>", {among: $2, times: $1}]
  - ["<count> (other )?attacks, using <mix> in any combination", {among: $2, times: $1}]
  - ["any combination of <count> attacks with <mix>", {among: $2, times: $1}]
  - ["one (?![a-z' -]*?attack or one )<action> or one <action>(?<=attack)", {among: [$1, $2], times: 1}]
  - ["attacks <count> with <names>", {among: $2, times: $1}]
  - ["attacks with <names> <count>", {among: $1, times: $2}]
  - ["(attacks )?with <names>", {among: $1, times: 1}]
  - ["<attacks> <count>", {among: $1, times: $2}]
mix:
  - ["<names>", $1]
  - ["<action>{and} <mix>", [$1, $2]]
use:
  - ["(if it can, )?(can )?(also |then )?uses? <offers>( once)?(, if (it is |it's )?(available|possible)| if (it can|able))?", {among: $1, times: 1, used: true}]
  - ["(can )?uses? <offers> <count>", {among: $1, times: $2, used: true}]
step:
  - ["((can )?(also |then )?(makes?|takes?|throws?) )?<part>( if (it can|able))?", $1]
  - ["<action> <count>", {among: [$1], times: $2}]
  - ["<use>", $1]
parts:
  - ["<step>", [$1]]
  - ["<step>({and}|, then|, and then| plus) ({me} )?(then )?<parts>", [$1, $2]]
  - ["attacks with <names> and ({my} )?<action>", [{among: $1, times: 1}, {among: [$2], times: 1}]]
# Routines with only "or" between them, so that what stands before or after holds for each.
close_plans:
  - ["<parts>", [{parts: $1}]]
  - ["<parts> or <close_plans>", [{parts: $1}, $2]]
alternatives:
  - ["<parts>", [{parts: $1}]]
  - ["<parts>[,;]? or ({me} )?<alternatives>", [{parts: $1}, $2]]
counted_plans:
  - ["(can )?makes? (either )?<count> (melee |ranged )?(weapon )?attacks[:,;]? (either )?(?=one |two |three |four |five |[0-9]|an? )<alternatives>", [{for_each: $2, total: $1}]]
plans:
  - ["<counted_plans>", $1]
  - ["(makes either |either )?<alternatives>", $1]
  - ["makes two <names>, (or )?two <names>, or one of each", [{parts: [{among: [$1, $2], times: 2}]}]]
  - ["<plans>[,;]? or ({me} )?<plans>", [$1, $2]]

multiattack:
  - ["({me} )?<use>(, and then|, then|, and) (it )?<close_plans>", [{plans_and: [{parts: [$1]}]}, {plans_and: $2}]]
  - ["({me} )?<use>(, and then|, then|, and) (it )?<counted_plans>", [{plans_and: [{parts: [$1]}]}, {plans_and: $2}]]
  - ["(then )?({me} )?(then )?<plans>, (only|no more than) one of which can be (with )?<offers>", [{plans_and: $1}, {plans_only_one: $2}]]
  - ["(then )?({me} )?(then )?<plans>, but (it )?can use <offer> only once", [{plans_and: $1}, {plans_only_one: $2}]]
  - ["in (its )?<form_names> form, {me} <plans>", [{plans_or: $2}, {feature: {missing: [which routine goes with which form], implied: $1}}]]
  - ["{me} attacks two different targets with <names> and ({my} )?<action>",
     [{plans_and: [{parts: [{among: $1, times: 1}, {among: [$2], times: 1}]}]}, {feature: {missing: [that the targets must differ]}}]]
  - ["<offers>, then <alternatives>", [{plans_and: [{parts: [{among: $1, times: 1, used: true}]}]}, {plans_and: $2}]]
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
replacement:
  - ["(replace|substitute) <replaced> with <offers>", {with: $1, by: $2}]
  - ["(use|make|cast) <offers> (in place|instead) of <replaced>", {with: $2, by: $1}]
  - ["substitute <offers> for <replaced>", {with: $2, by: $1}]
replaced:
  - ["(any|each)( of its| other)? (attacks?|<given_up>)", {times: any, of: $1}]
  - ["(all |its |any )?<count>( of (its |these |those )?)? ?(attacks?|(use of )?<given_up>)?", {times: $1, of: $2, single: true}]
  - ["both( of its)? (attacks|<given_up>)", {times: 2, of: $1, single: true}]
  - ["(its )?<names>", {times: 1, of: $1}]
given_up:
  - ["<attacks>", $1]
  - ["<names>", $1]
both_hit:
  - ["if (both|two)( of (its |these )?)? ?(attacks|<names>)? ?hit( <victim>)?", {if: [{using: $1}], with: $2}]
  - ["if {me} hits <victim> with (both|two)( of its)?( attacks| <names>)?( (on|in) (the same|one) turn)?", {if: [{using: $2}], with: $1}]
victim:
  - ["(one|a|an|a single|the same) <noun>", $1]
