# Changing shape. ../prose/forms.c makes options of a feature's `shapes`, and ties other features to them.

form_names:
  - ["({plain} )??<word>", [$1]]
  - ["@", ["true"]]
  - ["<form_names>( form)?(, or|,|/) ?<form_names>", [$1, $2]]

sizes:
  - ["<size>", [{size: $1}]]
  - ["medium or smaller", [{size: medium}, {size: small}, {size: tiny}]]
  - ["<size>{or} <sizes>", [{size: $1}, $2]]
speeds:
  - ["(speed )?<n> ft", {walk: $1}]
  - ["fly( speed)? <n> ft", {fly: $1}]
  - ["swim( speed)? <n> ft", {swim: $1}]
  - ["climb( speed)? <n> ft", {climb: $1}]
  - ["burrow( speed)? <n> ft", {burrow: $1}]
  - ["<speeds>, <speeds>", {with: [$1, $2]}]
shape_name:
  - ["((?!or |into |back |form|{size} ){plain} ){0,2}(?!or |form|{size}\\b)(?={plain})<word>( form)?( [(]<speeds>[)])?", {name: $1, speeds: $2}]
shapes:
  - ["(an? |any )?(specific )?<sizes> <shape_name>", [{for_each: $1, with: $2}]]
  - ["(an? )?<shape_name>", [$1]]
  - ["<shapes>(, or|,) (into )?<shapes>", [$1, $2]]
true_form:
  - ["its true form, which is (an? )?<word>-like {creature_type}", {true_form: $1}]
  - ["its true(,? (({plain}|@),? ){0,2}@)? form(, which is (an? )?({size} )?({plain} )?@)?", {}]
  - ["its true,? ({plain} )?<word> form", {true_form: $1}]
  - ["its true form, which (is|resembles) (an? )?({size} )?({plain} )?<word>", {true_form: $1}]
  - ["its <word> form", {true_form: $1}]

shifting:
  - ["@ (can use (its|an) action to |can )?((polymorphs?|transforms?|shape-shifts?|changes?( its (form|shape))?(, along with its equipment,)?) (into|to resemble|to( that of)?)|takes the shape of) \
      (a beast form that resembles )?<shapes>( it has seen( before)?| while retaining its game statistics)?, or (back (in)?to|into|(it )?returns to|changes back into)? ?<true_form>",
     [{feature: {shapes: $1, with: $2}}]]

# Sentences about a change of shape.
in_each_shape:
  - ["((other than|except for) (its )?size, |while shapeshifted, )?({my} )?(game )?statistics(, other than (its )?size,?)? (are )?(the same|unchanged)( in each form)?(, except for its size)?",
     [{feature: {needs: shapes}}]]
  - ["({my} )?(game )?statistics are the same in each form, except for its (movement )?speeds?", [{feature: {needs: shapes.0.speeds}}]]
  - ["({my} )?(game )?statistics, other than its <anything>, are the same in each form", [{feature: {needs: shapes, missing: [its $1 in each form]}}]]
  - ["(@'s equipment|{gear}) (isn't|not|is also|is) transformed|{me} can't speak in {word} form|{gear} (transforms|changes) with it", [{feature: {needs: shapes}}]]
  - ["({me} )?(reverts|returns) (to its true form )?((if|when) it dies|on death)|if {me} dies, it reverts to its true form", [{feature: {needs: shapes}}]]
  - ["({my} )?(game )?statistics are the same in each form, except its fly speed is available only in its true form",
     [{feature: {needs: shapes, modifiers: [{loses_speed: fly, if: {self: {under: shape-shift}}}]}}]]
  - ["while shapeshifted, {my} statistics are (otherwise )?unchanged( except for its size)?|{my} statistics(, other than its size,)? are the same in all forms", [{feature: {needs: shapes}}]]
  - ["{my} statistics are the same in each form, except for the speed changes noted", [{feature: {needs: shapes.0.speeds}}]]
  - ["{me} reverts to its {word} form (if|when) it dies|(any )?equipment( it is carrying)? isn't transformed|it retains {things} in any form", [{feature: {needs: shapes}}]]
  - ["{me} doesn't change form if it dies|if {me} dies, it stays in its current form", [{feature: {needs: shapes}}]]
  - ["{my} (game )?statistics are the same in each form, except where noted", [{feature: {needs: shapes}}]]
