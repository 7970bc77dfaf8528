# Calling other creatures. A feature's `delay` is the rounds before they come.

called:
  - ["<dice> <creature>", [{option: $2, do: [{summon: $2, number: $1}]}]]
  - ["<count> <creature>", [{option: $2, do: [{summon: $2, number: $1}]}]]
  - ["<dice> <creature> or <creature>( [(]{my} choice[)])?", [{option: $2, do: [{summon: $2, number: $1}]}, {option: $3, do: [{summon: $3, number: $1}]}]]
  - ["<called>(, or|,)? ((it )?calls )?<called>", [$1, $2]]
calling:
  - ["@ (summons|calls|conjures) <dice> <creature>", [{feature: {calls: true}}, {summon: $2, number: $1}, {go: nowhere}]]
  - ["@ (summons|calls|conjures) <count> <creature>", [{feature: {calls: true}}, {summon: $2, number: $1}, {go: nowhere}]]
  - ["@ (summons|calls|conjures) <called>(, provided (that )?<own_state>)?", [{feature: {calls: true, options: $1, requires: [$2]}}, {go: nowhere}]]

of_the_called:
  - ["(called )?{word}( {word})? arrives? in <dice_rounds> rounds, acting as (allies|an ally) of @ and obeying its {word} commands", [{feature: {needs: calls, delay: $1}}]]
  - ["(called )?{word}( {word})? arrives? on initiative count 20 of the next round, acting as (allies|an ally) of @ and obeying its {word} commands",
     [{feature: {needs: calls, delay: 1, ruling: they come at the start of its next turn}}]]
  - ["(it|{word}( {word})?) remains? for 1 hours, until @ dies, or until @ dismisses it as (a bonus|an) action", [{feature: {needs: calls, stays_while: {source: alive}}}]]
