# Whom a feature affects. A phrase about a creature means {if: PREDICATES}, perhaps with a range or an area.

adjective:
  - ["<size>(-sized?)? or smaller", {if: [{size_at_most: $1}]}]
  - ["tiny", {if: [{size_at_most: tiny}]}]
  - ["small or larger", {if: [{not: {size_at_most: tiny}}]}]
  - ["medium or larger", {if: [{not: {size_at_most: small}}]}]
  - ["large or larger", {if: [{not: {size_at_most: medium}}]}]
  - ["<any_condition>", {if: [{has: $1}]}]
  - ["<any_condition>(, or|,) <either_condition>", {if: [{has: [$1, $2]}]}]
  - ["hostile|enemy", {if: [enemy]}]
  - ["friendly|allied|willing", {if: [ally]}]
  - ["non-?<creature_type>", {if: [{not: {type: $1}}]}]
  - ["non-?<people>", {if: [{not: {tag: $1}}]}]
  - ["living", {if: [{not: {type: [construct, undead]}}]}]
  - ["bloodied", {if: [bloodied]}]
  - ["other", {}]
either_condition:
  - ["<any_condition>", [$1]]
  - ["<any_condition>(, or|,)? <either_condition>", [$1, $2]]

kinds:
  - ["(an? )?<creature_type>s?( creatures?)?", [{type: $1}]]
  - ["(an? )?<people>s?", [{tag: $1}]]
  - ["<kinds>({and}|{or}| nor) <kinds>", [$1, $2]]

noun:
  - ["(creature|target)s?( or objects?)?|target creature|creatures? and (each )?objects?( that isn't being worn or carried)?", {}]
  - ["enem(y|ies)|foes?", {if: [enemy]}]
  - ["all(y|ies)", {if: [ally]}]
  - ["non-?<creature_type>", {if: [{not: {type: $1}}]}]
  - ["<creature_type>( creature| target)?", {if: [{type: $1}]}]
  - ["<kinds>", {if: [{any: $1}]}]
  - ["<adjective>, <noun>", {with: [$1, $2]}]

# What is said of it, with the subject left out.
fact:
  - ["is (an? )?<noun>", $1]
  - ["is (already )?<adjective>", $1]
  - ["is (a )?creature or (a )?flammable object( that isn't being worn or carried)?", {}]
  - ["is (an? )?<noun> <quality>", {with: [$1, $2]}]
  - ["(isn't|is neither) <kinds>", {if: [{not: {any: $1}}]}]
  - ["isn't (already )?<either_condition>", {if: [{not: {has: $1}}]}]
  - ["(is|is already) grappled by {me}|{me} is grappling", {if: [held]}]
  - ["isn't (already )?grappled by {me}", {if: [{not: held}]}]
  - ["is <condition> by {me}", {if: [{given: $1}]}]
  - ["is <condition> or grappled by {me}", {if: [{any: [held, {given: $1}]}]}]
  - ["is grappled by @, <either_condition>", {if: [{any: [held, {has: $1}]}]}]
  - ["has the <either_condition> condition", {if: [{has: $1}]}]
  - ["is willing or that has the <either_condition> condition", {if: [{any: [ally, {has: $1}]}]}]
  - ["is <either_condition>, or willing", {if: [{any: [ally, {has: $1}]}]}]
  - ["doesn't have all (of )?its hp|is missing any (of its )?hp|is below its hp maximum", {if: [wounded]}]
  - ["has (<n> hp or (fewer|less)|<n> or fewer hp)", {if: [{hp_at_most: $1$2}]}]
  - ["has 0 hp", {if: [{hp_at_most: 0}]}]
  - ["(can )?sees? ({me}|@'s eyes)", {if: [sees]}]
  - ["can't see {me}", {if: [{not: sees}]}]
  - ["(can hear|hears?)( {me}| ({my} |this )?{plain}( {plain})?)?", {if: [{not: {has: deafened}}]}]
  - ["can (see and hear|hear and see) {me}", {if: [sees, {not: {has: deafened}}]}]
  - ["can (see or hear|hear or see) {me}", {if: [{any: [sees, {not: {has: deafened}}]}]}]
  - ["(is )?aware of {me}", {if: [{not: {has: unconscious}}, {not: {self: hidden}}]}]
  - ["isn't (currently|already) affected by this {word}", {if: [{not: {under: $id}}]}]
  - ["is within <n> ft of (an ally of {me}|one of {my} allies) that isn't incapacitated", {if: [{ally_near: $1}]}]
  - ["is wearing (metal armor|armor made of metal)", {if: [{wears: metal}]}]
  - ["<fact> and (that )?<fact>", {with: [$1, $2]}]
  - ["doesn't already have an infernal wound", {if: [{not: {under: infernal-wound}}]}]
  - ["can see @'s true form", {if: [sees, {self: {not: {under: disguise-self}}}]}]
  - ["isn't at (its )?maximum hp", {if: [wounded]}]
  - ["has all (of )?its hp", {if: [{not: wounded}]}]

quality:
  - ["(and )?(that|who|which) <fact>", $1]
  - ["and <fact>", $1]
  - ["(currently )?grappled by {me}|(that )?{me} is (currently )?grappling|(that )?{me} has grappled", {if: [held]}]
  - ["not (already )?grappled by {me}", {if: [{not: held}]}]
  - ["<condition> by {me}", {if: [{given: $1}]}]
  - ["(that is )?<condition> by {my} <action>", {if: [{given: $1}], implied: $2}]
  - ["other than <kinds>", {if: [{not: {any: $1}}]}]
  - ["other than (@|itself)", {}]
  - ["(and )?able to see {me}", {if: [sees]}]
  - ["hostile to {me}", {if: [enemy]}]
  - ["(that )?{me} isn't grappling", {if: [{not: held}]}]

# A clause after "if".
test:
  - ["{it} <fact>", $1]
  - ["@ moves?d? at least <n> ft (straight )?toward (it|the target) (immediately )?before (the |this )(hit|attack)", {if: [{charged: $1}]}]
  - ["(the attack( roll)? had|@ (had|has)) advantage( on the attack( roll)?)?|(the attack (is|was) made|@ made the attack) with advantage", {if: [had_advantage]}]
  - ["@ is bloodied|@ has half (of )?its hp or (fewer|less)|@ has half (its hp|or fewer hp)", {if: [{self: bloodied}]}]
  - ["@ (isn't (already )?(grappling|constricting) (a|another) (creature|target)|has no (other )?creatures? grappled|isn't already grappling|\
      doesn't (already )?have (a|another) (creature|target) grappled)", {if: [{not: {anyone: held}}]}]
  - ["@ scores a critical hit|the (attack|hit) is a critical hit", {if: [critical]}]
  - ["<test> and (if )?<test>", {with: [$1, $2]}]
  - ["within <n> ft of an ally that isn't incapacitated", {if: [{ally_near: $1}]}]
  - ["(?=(an? )?{size}|an? creature)(an? )?<noun>", $1]
  - ["(?={size})<adjective>", $1]
predicate:
  - ["<test>", {kind: all, with: $1}]

one_detail:
  - ["(that is )?within <n> ft( of {me})?", {range: $1}]
  - ["(that |which )?{me} can see", {sight: true}]
  - ["(that )?{me} can sense|of {my} choice", {}]
  - ["in {my} space", {target: other}]
  - ["<quality>", $1]
  - ["<one_detail>, <one_detail>", {with: [$1, $2]}]
one:
  - ["(one|a|an|1) <noun> (grappled by {me}|(that )?{me} is grappling)", {range: 120, if: [held], with: $1}]
  - ["(one|a|an|1|a single|another) <noun> <one_detail>", {with: [$1, $2]}]
  - ["(one|a|an) <noun> (that )?{me} is grappling within <n> ft( of {me})?", {range: $2, if: [held], with: $1}]
  - ["up to <count> <noun> <one_detail>", {targets: $1, with: [$2, $3]}]

point:
  - ["a (point|spot)( on the ground)? (that )?{me} can see within <n> ft( of {me})?", {range: $1, sight: true}]
  - ["a (point|spot)( on the ground)? within <n> ft( of {me})? (that )?{me} can see", {range: $1, sight: true}]
  - ["a (point|spot)( of its choice| on the ground)? (within <n> ft( of {me})?|up to <n> ft away)", {range: $1$2}]

area:
  - ["(an? )?<n> ft( long)? cone( of {flourish})?( originating from {me})?", {area: {cone: $1}}]
  - ["(an? )?<n> ft( long)?(,| by)? <n> ft wide line( of {flourish})?", {area: {line: $1, width: $2}}]
  - ["(an? )?<n> ft wide, <n> ft long line( of {flourish})?", {area: {line: $2, width: $1}}]
  - ["(an? )?<n> ft( long)? line( of {flourish})?( that is|,| by)? <n> ft wide", {area: {line: $1, width: $2}}]
  - ["(an? )?line( of {flourish})?( that is)? <n> ft long(,? and|,| by) <n> ft wide", {area: {line: $1, width: $2}}]
  - ["(an? )?<n> ft( long)? line( of {flourish})?", {area: {line: $1, width: 5}}]
  - ["(an? )?<n> ft emanation( originating from {me})?", {area: {emanation: $1}}]
  - ["(an? )?<n> ft radius( sphere| {plain})?( of {colour})? (around|centered on) {me}", {area: {emanation: $1}}]
  - ["(an? )?<n> ft cube originating from {me}", {area: {cube: $1}}]
  - ["(an? )?<n> ft radius( sphere)? (centered on|around) <point>", {area: {sphere: $1}, with: $2}]
  - ["(an? )?<n> ft radius( sphere)? (centered on|around) that point", {area: {sphere: $1}}]
  - ["(an? )?<n> ft radius, <n> ft (high|tall) cylinder (originating from|centered on) <point>", {area: {cylinder: $1, height: $2}, with: $3}]

each_detail:
  - ["(that is )?within <n> ft( of {me})?", {area: {emanation: $1}}]
  - ["within <n> ft of {that}(point|spot)", {area: {sphere: $1}}]
  - ["within <n> ft of <point>", {area: {sphere: $1}, with: $2}]
  - ["(caught )?(in|within|inside) {that}(affected )?(area( of effect)?|line|cone|sphere|radius|cylinder|emanation|blast)", {in_that_area: true}]
  - ["(in|within) <area>", $1]
  - ["in {my} space", {area: {emanation: 0}}]
  - ["(that )?{me} can see", {if: [seen]}]
  - ["of {my} choice", {if: [enemy]}]
  - ["<quality>", $1]
  - ["<each_detail>, <each_detail>", {with: [$1, $2]}]
each:
  - ["each <noun> (grappled by {me}|(that )?{me} is grappling)", {area: {emanation: 120}, if: [held], with: $1}]
  - ["(each|all|every|any) <noun> <each_detail>", {with: [$1, $2]}]
  - ["(creatures|targets|those|all( those)?) <each_detail>", $1]
  - ["all it picks <each_detail>", {if: [enemy], with: $1}]
  - ["a creature (?=(caught )?in {that}(area|line|cone))<each_detail>", $1]

whom:
  - ["<one>", $1]
  - ["<each>", $1]
  - ["<each> [(]<kinds> succeed automatically[)]", {if: [{not: {any: $2}}], with: $1}]
  - ["<one> [(]<belly_size>[)]", {requires: [$2], with: $1}]
  - ["<each> while it is underwater", {requires: [underwater], with: $1}]

# Those who come near: {if: PREDICATES} and the moment.
comer_detail:
  - ["(that )?{me} can see", {if: [seen]}]
  - ["(other than|that isn't) (an? |another )?<creature>", {if: [{not: {creature: $1}}]}]
  - ["<quality>", $1]
nearness:
  - ["within <n> ft( of {me})?|in an? <n> ft emanation originating from @", {if: [{within: $1$2}]}]
  - ["grappled by {me}", {if: [held]}]
  - ["in {my} space", {if: [{within: 0}]}]
comer:
  - ["(a|an|any|each|another) <noun>( <comer_detail>)?( that| who)? (starts|begins) its turn <nearness>( <comer_detail>)?",
     {when: turn_start, whose: others, with: [$3, $1, $2, $4]}]
  - ["(a|an|any|each|another) <noun>( <comer_detail>)?( that| who)? ends its turn <nearness>( <comer_detail>)?",
     {when: turn_end, whose: others, with: [$3, $1, $2, $4]}]

# The creature's own state, as a predicate on it.
own_state:
  - ["({me} is )?bloodied|{me} (has|is at) half (of )?its hp( maximum)? or (fewer|less)", bloodied]
  - ["{me} has <n> hp or (fewer|less)", {hp_at_most: $1}]
  - ["({me} is )?in (direct )?sunlight", {in_light: sunlight}]
  - ["({me} is )?in bright light", {in_light: bright}]
  - ["({me} is )?in (an area of )?(dim light or darkness|darkness or dim light)", {in_light: [dim, dark]}]
  - ["({me} is )?in darkness", {in_light: dark}]
  - ["({me} is )?(underwater|(fully )?(submerged|immersed)( in water)?|in water)", underwater]
  - ["({me} isn't|not) incapacitated|{me} doesn't have the incapacitated condition", {not: {has: incapacitated}}]
  - ["({me} is )?conscious", {not: {has: unconscious}}]
  - ["({me} is )?<any_condition>", {has: $1}]
  - ["{me} has (at least 1|1[+]) hp", {not: {hp_at_most: 0}}]
  - ["{me} has a climb speed", {has_speed: climb}]
  - ["{me} has no creature grappled", {not: {anyone: held}}]
  - ["{me} has a creature grappled|({me} is )?grappling (a|another) (creature|target)", {anyone: held}]
  - ["{me} has at least one creature <condition> or grappled", {anyone: {any: [held, {given: $1}]}}]
  - ["({me} )?isn't in (direct )?sunlight", {not: {in_light: sunlight}}]
  - ["({me} )?isn't in bright light", {not: {in_light: bright}}]
  - ["<own_state> and (?!it |@ )<own_state>", {all: [$1, $2]}]
