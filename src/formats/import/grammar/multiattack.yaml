# Multiattack. `plans` are the ways to take it, and each has `parts`: so many `times`, `among` some features.

choices:
  - ["(its |a use of |an? |one )?<action>( attacks?)?", [$1]]
  - ["(either )?([(][a-z][)] )?<choice>{or} ([(][a-z][)] )?(with )?<choices>", [$1, $2]]
  - ["([(][a-z][)] )?<choice>", $1]
choice:
  - ["(its |a use of |one use of |an? |one )?<action>( attacks?| ability| action)?", [$1]]
  - ["(a use of )?spellcasting to cast <listed_spell>", [$1]]

part:
  - ["<count> <choices> attacks?", {among: $2, times: $1}]
  - ["<count> <attacks>", {among: $2, times: $1}]
  - ["<count>( (melee |ranged )?(weapon )?attacks?)?,? (either )?(with|using|to|of) <choices>", {among: $2, times: $1}]
  - ["<count> (other )?attacks, using <mix> in any combination", {among: $2, times: $1}]
  - ["<count> <choices>", {among: $2, times: $1}]
mix:
  - ["<choices>", $1]
  - ["<action> and <action>", [$1, $2]]
use:
  - ["(if it can, )?(can )?(also )?uses? <choices>( if (it is )?available| if (it can|able))?", {among: $1, times: 1, used: true}]
  - ["(can )?uses? <choices> <count>", {among: $1, times: $2, used: true}]
  - ["attacks <count> with <choices>", {among: $2, times: $1}]
parts:
  - ["((can )?(also )?makes? )?<part>", [$1]]
  - ["<use>", [$1]]
  - ["((can )?makes? )?<part>({and}|, then|,? and,) ({me} )?(then )?<parts>", [$1, $2]]
  - ["<use>({and}|,? and then|, then) ({me} )?(then )?<parts>", [$1, $2]]
alternatives:
  - ["<parts>", [{parts: $1}]]
  - ["<parts>[,;]? or ({me} )?<alternatives>", [{parts: $1}, $2]]
plans:
  - ["(can )?makes? (either )?<count> (melee |ranged )?(weapon )?attacks[:,;] <alternatives>", [{for_each: $2, total: $1}]]
  - ["(makes either )?<alternatives>", $1]
  - ["<plans>[,;]? or ({me} )?<plans>", [$1, $2]]
  - ["(can )?uses? <choices>,? and (then )?(it )?(?=makes)<plans>", [{for_each: $2, more: {among: $1, times: 1, used: true}}]]

multiattack:
  - ["{me} (then )?<plans>", [{plans_and: $1}]]
  - ["(alternatively,?|or) {me} <plans>", [{plans_or: $1}]]
  - ["{me} can (replace|substitute) <count> (of (its|these|those|the) )?(<replaced>|attacks?) with <choices>( if available)?", [{plans_replace: {times: $1, of: $2, by: $3, single: true}}]]
  - ["{me} can replace (any|each) (attack|<replaced>) with <choices>", [{plans_replace: {times: any, of: $1, by: $2}}]]
  - ["{me} can replace (the|its) <replaced> with <choices>( if available)?", [{plans_replace: {times: 1, of: $1, by: $2}}]]
  - ["{me} can (use|make) <choices> in place of (one|a|an|its) (attack|<replaced>)", [{plans_replace: {times: 1, of: $2, by: $1}}]]
  - ["{me} can (use|make) <choices> in place of any (attack|<replaced>)", [{plans_replace: {times: any, of: $2, by: $1}}]]
  - ["{me} can (use|make) <choices> in place of (its )?<count> <replaced>", [{plans_replace: {times: $2, of: $3, by: $1, single: true}}]]
replaced:
  - ["<attacks>", $1]
  - ["<choices>", $1]
