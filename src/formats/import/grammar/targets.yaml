# Whom a feature affects. A phrase about a creature means {if: PREDICATES}, perhaps with a range or an area.

adjective:
  - ["<size> or smaller", {if: [{size_at_most: $1}]}]
  - ["tiny", {if: [{size_at_most: tiny}]}]
  - ["<any_conditions>", {if: [{has: $1}]}]
  - ["hostile|enemy", {if: [enemy]}]
  - ["non-?<creature_type>", {if: [{not: {type: $1}}]}]
  - ["living", {if: [{not: {type: [construct, undead]}}]}]
  - ["bloodied", {if: [bloodied]}]
  - ["other", {}]

kinds:
  - ["(an? )?<creature_type>s?", [{type: $1}]]
  - ["(an? )?<people>s?", [{tag: $1}]]
  - ["<kinds>({and}|{or}) <kinds>", [$1, $2]]

noun:
  - ["(creature|target)s?( or object)?|creature and each object that isn't being worn or carried", {}]
  - ["enemy|foe", {if: [enemy]}]
  - ["<creature_type>( creature)?", {if: [{type: $1}]}]
  - ["<kinds>", {if: [{any: $1}]}]
  - ["<adjective>,? <noun>", {with: [$1, $2]}]

# What is said of it, with the subject left out.
fact:
  - ["is (an? )?<noun>", $1]
  - ["is <adjective>", $1]
  - ["is a creature or a flammable object( that isn't being worn or carried)?", {}]
  - ["is an? <noun> <quality>", {with: [$1, $2]}]
  - ["(isn't|is neither) <kinds>", {if: [{not: {any: $1}}]}]
  - ["(is|is already) grappled by {me}|{me} is grappling", {if: [held]}]
  - ["isn't (already )?grappled by {me}", {if: [{not: held}]}]
  - ["is <condition> by {me}", {if: [{given: $1}]}]
  - ["is <condition> or grappled by {me}", {if: [{any: [held, {given: $1}]}]}]
  - ["is grappled by @, <any_conditions>", {if: [{any: [held, {has: $1}]}]}]
  - ["has the <any_conditions> condition", {if: [{has: $1}]}]
  - ["is willing or that has the <any_conditions> condition", {if: [{any: [ally, {has: $1}]}]}]
  - ["doesn't have all (of )?its hit points|is below its hit point maximum", {if: [wounded]}]
  - ["has <n> hit points or (fewer|less)", {if: [{hp_at_most: $1}]}]
  - ["has 0 hit points", {if: [{hp_at_most: 0}]}]
  - ["(can )?sees? {me}", {if: [sees]}]
  - ["can hear ({me}|({my}|the|this) {colour})", {if: [{not: {has: deafened}}]}]
  - ["can see and hear {me}", {if: [sees, {not: {has: deafened}}]}]
  - ["can see or hear {me}", {if: [{any: [sees, {not: {has: deafened}}]}]}]
  - ["(is )?aware of {me}", {if: [{not: {has: unconscious}}, {not: {self: hidden}}]}]
  - ["isn't (currently|already) affected by this {word}", {if: [{not: {under: $id}}]}]
  - ["is within <n> ft of an ally of @ that isn't incapacitated", {if: [{ally_near: $1}]}]
  - ["<fact> and (that )?<fact>", {with: [$1, $2]}]

quality:
  - ["(and )?(that|who|which) <fact>", $1]
  - ["and <fact>", $1]
  - ["grappled by {me}|(that )?{me} is grappling", {if: [held]}]
  - ["not grappled by {me}", {if: [{not: held}]}]
  - ["<condition> by {me}", {if: [{given: $1}]}]
  - ["other than <kinds>", {if: [{not: {any: $1}}]}]
  - ["other than @", {}]
  - ["hostile to {me}|of {my} choice", {if: [enemy]}]

# A clause after "if".
test:
  - ["{it} <fact>", $1]
  - ["@ moved (at least <n>|<n>[+]) ft straight toward (it|the target) immediately before the (hit|attack)", {if: [{charged: $1$2}]}]
  - ["(the attack( roll)? had|@ had) advantage( on the attack roll)?", {if: [had_advantage]}]
  - ["@ is bloodied|@ has half (of )?its hit points or fewer", {if: [{self: bloodied}]}]
  - ["@ (isn't already (grappling|constricting) (a|another) (creature|target)|has no creature grappled)", {if: [{not: {anyone: held}}]}]
  - ["@ scores a critical hit", {if: [critical]}]
  - ["<test> and (if )?<test>", {with: [$1, $2]}]
predicate:
  - ["<test>", {kind: all, with: $1}]

one_detail:
  - ["(that is )?within <n> ft( of {me})?", {range: $1}]
  - ["(that )?{me} can see", {sight: true}]
  - ["in {my} space", {target: other}]
  - ["<quality>", $1]
  - ["<one_detail>,? <one_detail>", {with: [$1, $2]}]
one:
  - ["(one|a|an) <noun> (grappled by {me}|(that )?{me} is grappling)", {range: 120, if: [held], with: $1}]
  - ["(one|a|an) <noun> <one_detail>", {with: [$1, $2]}]
  - ["up to <count> <noun> <one_detail>", {targets: $1, with: [$2, $3]}]

point:
  - ["a point (that )?{me} can see within <n> ft( of {me})?", {range: $1, sight: true}]
  - ["a point within <n> ft( of {me})? (that )?{me} can see", {range: $1, sight: true}]
  - ["a point( of its choice)? within <n> ft( of {me})?", {range: $1}]

area:
  - ["an? <n> ft cone( of {colour})?", {area: {cone: $1}}]
  - ["an? <n> ft( long)?,? <n> ft wide line( of {colour})?", {area: {line: $1, width: $2}}]
  - ["an? <n> ft( long)? line( of {colour})? that is <n> ft wide", {area: {line: $1, width: $2}}]
  - ["an? line( of {colour})?( that is)? <n> ft long and <n> ft wide", {area: {line: $1, width: $2}}]
  - ["an? <n> ft( long)? line( of {colour})?", {area: {line: $1, width: 5}}]
  - ["an? <n> ft emanation( originating from {me})?", {area: {emanation: $1}}]
  - ["an? <n> ft radius( sphere)? (around|centered on) {me}", {area: {emanation: $1}}]
  - ["an? <n> ft cube originating from {me}", {area: {cube: $1}}]
  - ["an? <n> ft radius( sphere)? centered on <point>", {area: {sphere: $1}, with: $2}]
  - ["an? <n> ft radius( sphere)? centered on that point", {area: {sphere: $1}}]
  - ["an? <n> ft radius, <n> ft (high|tall) cylinder (originating from|centered on) <point>", {area: {cylinder: $1, height: $2}, with: $3}]

each_detail:
  - ["(that is )?within <n> ft( of {me})?", {area: {emanation: $1}}]
  - ["within <n> ft of (that|the) point", {area: {sphere: $1}}]
  - ["within <n> ft of <point>", {area: {sphere: $1}, with: $2}]
  - ["(in|within) (that|the|this) (area|line|cone|sphere|radius)", {in_that_area: true}]
  - ["in <area>", $1]
  - ["in {my} space", {area: {emanation: 0}}]
  - ["(that )?{me} can see", {if: [seen]}]
  - ["<quality>", $1]
  - ["<each_detail>,? <each_detail>", {with: [$1, $2]}]
each:
  - ["each <noun> grappled by {me}", {area: {emanation: 120}, if: [held], with: $1}]
  - ["(each|all|every|any) <noun> <each_detail>", {with: [$1, $2]}]
  - ["creatures <each_detail>", $1]

whom:
  - ["<one>", $1]
  - ["<each>", $1]
  - ["<each> [(]<kinds> succeed automatically[)]", {if: [{not: {any: $2}}], with: $1}]

# Those who come near: {if: PREDICATES} and the moment.
comer_detail:
  - ["(that )?{me} can see", {if: [seen]}]
  - ["<quality>", $1]
comer:
  - ["(a|an|any|each) <noun>( <comer_detail>)?( that)? starts its turn (within <n> ft of {me}|in an? <n> ft emanation originating from @)( <comer_detail>)?",
     {when: turn_start, whose: others, if: [{within: $3$4}], with: [$1, $2, $5]}]
  - ["(a|an|any|each) <noun>( <comer_detail>)?( that)? ends its turn (within <n> ft of {me}|in an? <n> ft emanation originating from @)( <comer_detail>)?",
     {when: turn_end, whose: others, if: [{within: $3$4}], with: [$1, $2, $5]}]

# The creature's own state, as a predicate on it.
own_state:
  - ["({me} is )?bloodied", bloodied]
  - ["({me} is )?in (direct )?sunlight", {in_light: sunlight}]
  - ["({me} is )?in bright light", {in_light: bright}]
  - ["({me} is )?in dim light or darkness", {in_light: [dim, dark]}]
  - ["({me} is )?in darkness", {in_light: dark}]
  - ["({me} is )?underwater", underwater]
  - ["{me} (isn't incapacitated|doesn't have the incapacitated condition)", {not: {has: incapacitated}}]
  - ["{me} has at least 1 hit point", {not: {hp_at_most: 0}}]
  - ["{me} has a climb speed", {has_speed: climb}]
  - ["{me} has no creature grappled", {not: {anyone: held}}]
  - ["{me} (has a creature grappled|is grappling a creature)", {anyone: held}]
  - ["{me} has at least one creature <condition> or grappled", {anyone: {any: [held, {given: $1}]}}]
  - ["{me} isn't in (direct )?sunlight", {not: {in_light: sunlight}}]
