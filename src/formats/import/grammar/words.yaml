# The grammar of stat block prose. Each key of these files is a kind of phrase, with a list of rules that are tried
# in order. A rule is [PATTERN, MEANING]. A sentence is read only if a rule matches all of it, so no word goes unread.
#
# A pattern is a PCRE2 expression in which @ is the creature, {word} is one of the `words` below, and <kind> is a
# slot: a word, another kind of phrase, or a name that ../prose/names.c looks up. A comma before a space may be
# missing, and "the " is dropped from patterns and sentences alike. A rule may start with its own kind, but not with
# another kind that leads back to it.
#
# A meaning is written in the effect language. $1 to $9 are the slots and $id is the feature's id. A list in a list
# is spliced in. In a map, `with` merges other maps in, and `implied` holds a slot that adds nothing.
# {for_each: MAPS, KEYS} gives each map those keys, and {kind: K, value: V} is written {K: V}.
#
# A sentence means a list of steps, among which these directions can stand:
#   {feature: KEYS}    keys of the feature itself       {lasting: KEYS}      a lasting effect
#   {aim: KEYS}        whom the next steps are for      {amend: KEYS}        more keys for the effect, `of` a condition
#   {go: PLACE}        where the next steps go          {only_if: TESTS}     more for the `if` around the latest effect
#   here               the next steps go in this list   {the_save: KEYS}     more keys for the latest save
#   here_with_target   and they have a target           {afterwards: STEPS}  steps of its own, after its targets'
#   {spell_list: LINE} a line of spells                 {speak_of: NAME}     the `of` for the next amendments
#   {the_move: KEYS}   more keys for the latest move
#   plans_and, plans_or, plans_replace, plans_only_one and plans_if build a Multiattack
# A feature's `narrows: {among: ID, if: TEST}` limits the targets of another feature, or with no `among` of every attack.

# Before it is matched, a sentence is put in lower case, each of these words is replaced,
synonyms:
  {the: "", magically: "", psionically: "",
   strength: str, dexterity: dex, constitution: con, intelligence: int, wisdom: wis, charisma: cha,
   he: it, she: it, they: it, him: it, them: it, his: its, their: its, himself: itself, herself: itself, themselves: itself,
   cannot: can't, cant: can't, doesnt: doesn't, dont: doesn't, isnt: isn't, arent: isn't,
   hasnt: hasn't, enemys: enemy's, may: can,
   beginning: start, towards: toward, vs: against, min: minutes, mins: minutes, minute: minutes, hr: hours, hrs: hours,
   hour: hours, med: medium, temp: temporary, max: maximum, percept: perception, ea: each, stats: statistics,
   incapactitated: incapacitated, tgt: target, til: until, dmg: damage, lighting: lightning, fatigue: exhaustion, nonmagic: nonmagical, keensense: blindsight, armour: armor, paralysed: paralyzed, centred: centered,
   dm's: gm's, flew: moved}

# and it is rewritten by each of these.
spellings:
  - ['[. ]+$|^[- ]+|(?<=against|each|minutes|hours)\.', '']
  - ['(?<=\d)(\+?)(?:[ -]{0,2}(?:feet|foot|ft)(?:\b\.?|(?=wide|long))|''(?!s))(\+(?! ?\d))?(?:-(?=[a-z]))?', '$1$2 ft ']
  - ['\b(\d+)\+ (?=ft|damage|hp|hit point)', 'at least $1 ']
  - ['\bby (\d+)\+(?! ?\d)', 'by $1 or more']
  - ['(?<=\d)( ?[+-] ?)(?=\d+ ?(?:\(|[a-z]+ damage))(?<=\) \+ |[a-z] \+ )|(\d*d\d+) ?([+-]) ?(?=\d++(?! ?\(\d))', '$1$2$3']
  - ['\b\d+ ?\( ?(\d+d\d+(?:[+-]\d+(?:d\d+)?)*) ?\)|\((\d+d\d+(?:[+-]\d+)?)\)(?= \w+ damage)|\b(\d+) \(\d+ ?[+-] ?\d+\)', ' $1$2$3 ']
  - ['\b\d+ ?\((\d+d\d+(?:[+-]\d+)?) plus (\d+d\d+)\)', '$1+$2']
  - ['\b\d+ ?\((\d+d\d+(?:[+-]\d+)? [a-z]+ damage)\)', '$1']
  - ['\bsaving throw', 'save']
  - ['\barmor class\b', 'ac']
  - ['\bhit points?\b', 'hp']
  - ['\b(?:(do)(?:es)?|(?:is|are)()|(has))(?: not|n''t)\b', "${1:+does:${3:+has:is}}n't"]
  - ['@''(?!s)|\b(target|creature|attacker)s(?= (?:hp|next|turn|save|speed|space|reach|ac|str)\b)', "${1:-@}'s"]
  - ['\bher\b(?=$|[,)]| (?:and|or|with|until|for|is|at|to|in|that|must|takes|while|has|can)\b)()|\bher\b', 'it${1:+:s}']
  - ['(?:^|(?<=while |and |, ))it have\b', 'it has']
  - ['\b(?|(under) (water)|(sun) (light)|(motion) (less)|(non)-(magical|hostile))\b', '$1$2']
  - ['(\d)(?=minute|round)|(wide|vice)-(?=line|versa)', '$1$2 ']
  - ['\bw/o\b|\bwith o\b', 'without']
  - ['\bw/ ?', 'with ']
  - ['\bre-save\b', 'repeat save']
  - ['\bspell[- ]casting', 'spellcasting']
  - [' ?--+ ?', ', ']
  - ['\s\s+', ' ']
  - [' (?=[,:;)]|$)|(?<=\() |^ |,(?= ?,|$)', '']
  - ['([,:])(?=[a-z+])', '$1 ']

words:
  n: "[0-9]{1,5}"
  signed: "[+-]?[0-9]{1,3}"
  dice: "[0-9]{1,3}d[0-9]{1,3}([+-][0-9]{1,3}(d[0-9]{1,3})?)*|[0-9]{1,4}"
  dice_rounds: "[0-9]d[0-9]{1,2}([+][0-9])?"
  # A state of the book's own making, such as "chilled". It means nothing until a later sentence says what it does.
  own_condition: "(?={plain})(?!{condition}|infected|diseased|confused|dominated|marked|turned)[a-z]{3,}ed"
  nth: "st|nd|rd|th"
  word: "[a-z'-]+"
  item_words: "[^,;:()]++([(][^()]*[)])?"
  anything: "[^()]+"
  mode: fly|swim|burrow|climb
  standard_action: dash|disengage|dodge|hide
  type: acid|bludgeoning|cold|fire|force|lightning|necrotic|piercing|poison|psychic|radiant|slashing|thunder
  condition: blinded|charmed|deafened|frightened|incapacitated|invisible|paralyzed|petrified|poisoned|restrained|stunned|unconscious
  size: tiny|small|medium|large|huge|gargantuan
  creature_type: aberration|beast|celestial|construct|dragon|elemental|fey|fiend|giant|humanoid|monstrosity|ooze|plant|undead
  people: elf|dwarf|gnome|halfling|human|orc|goblinoid|demon|devil|angel|shapechanger
  ability: str|dex|con|int|wis|cha
  skill: acrobatics|arcana|athletics|deception|history|insight|intimidation|investigation|medicine|nature|perception|performance|persuasion|religion|stealth|survival
  that: "(this |that )?"
  it: "it|(that |this |an? |each |any )?(affected )?(target|creature|target creature)|victim|attacker|attacking creature"
  # The target, called by what has just befallen it. Only sentences about that effect may use this.
  sufferer: "{it}|(that |an? |each |any )?({condition}|grappled|cursed|swallowed|sleeping|burning|[a-z]+ed) (target|creature)"
  its: "its|(that |a )?(target|creature|attacker)'s"
  me: "@|it|itself"
  # A copied stat block often keeps the name of the creature that it was copied from.
  caster: "@|it|(?!target|creature|ally|rider){word}"
  my: "@'s|its"
  is: "is|be|becomes?|are|falls?|being|becoming|falling"
  takes: "takes?|taking|suffers?"
  # Some databases have lost their commas, so a list may have nothing between its items.
  and: "(,? and|[,;]|; and)?"
  or: ",? or|,"
  also: "((in addition|additionally|also), )?"
  succeeds: "(on|with) (a )?success(ful (save|one))?|if (it succeeds( on (the |its )save)?|made|successful|the save is successful)|on a save"
  fails: "on (a )?fail(ed (save|one)|ure)?|if (it|the save) fails"
  must_save: "(must |has to )?(also |then |immediately |each )?(succeeds?( on| at| in)?|makes?( on)?|attempts?)"
  ending_it: "(,? to end the effect( early)?|,? ending {that}(effect|condition|poison|paralysis|blindness|deafness|stun|curse|{condition} (condition|effect)|ongoing( {type})? damage)s?( on itself| for itself)?( early)? {succeeds}|[,;]? success ends( the effect| it)?( on itself)?|,? regaining consciousness {succeeds})"
  in_terrain: "(while )?(in|on|among|amid)( an?| any)?"
  remedy: "(douse|extinguish|smother|put out|end|remove|wipe|scrape|wash|clean|clear|stanch|staunch)( (?!dc)[a-z'-]+){1,5}"
  cannot: "can't|(is |be )?unable to"
  senses: "(sight|hearing|smell|scent|sound|taste|vibrations)((, and|, or|,|/| and/or)? ?(sight|hearing|smell|taste)){0,2}"
  another: "(another|a different) (target|creature)|another|other (targets|creatures)|others|anyone else"
  need: "food|drink|sleep|rest|nourishment|sustenance|water|ambient pressure|to (eat|drink|sleep)|eat"
  peaceful_skill: arcana|deception|history|insight|intimidation|nature|performance|persuasion|religion|survival|animal handling
  bursts: "(it|its body) (explodes|bursts|shatters|erupts)( {flourish})?|(it |its ){flourish}"
  for_a_day: "(for )?(the next )?(24 hours|1 day)"
  gear: "(any(thing| equipment| items?)|items|its equipment|equipment)(( that)?( {me})?( is|'s|s)? ((wearing|carrying|wears|carries|holding)( (or|and) )?){1,2}| (worn|carried)(( or |/)carried)?)?"
  # A word that is none of the `rule_words`, which the callout checks. Only these are passed over as colour.
  plain: "(?C40)[a-z'\"-]++,?"
  web_numbers: "ac 10[;,]? (hp 5|5 hp)[;,]? (vulnerability|is vulnerable) to fire damage[;,]? (and )?(immunity|immune) to"
  dazing: "(paralyzing|petrifying|blinding|stunning|deafening|frightening) (gas|mist|vapors?|spores|light|flash|burst|cloud|dust|roar|howl|shriek|scream|screech|wail)"
  cure: "(an? )?(greater restoration|lesser restoration|remove curse)( spell)?( or (other|similar|comparable) magic)?"
  things: "({plain}|@('?s)?,?)( ({plain}|and|@('?s)?,?))*"
  colour: "{plain}( {plain})*"
  # A few such words that only name something, and go on to no further clause.
  topic: "(?!{link}){plain}( native to| (?!{link}){plain}){0,7}"
  link: "(which|that|who|to|as|so|by|for|at|thus|them)\\b"
  # The same in a sentence that only sets the scene for what the next ones say.
  flourish: "{plain}( ({plain}|{dazing}|and|@('s)?,?))*"

# These count with any of the endings -s, -es, -d, -ed and -ing too.
rule_words:
  [damage, target, creature, ally, allies, enemy, enemies, foe, advantage, disadvantage, until, if, unless, while,
   when, whenever, can, can't, must, only, speed, move, fly, flies, teleport, attack, save, check, dc, ac, hp, ft,
   hit, hitting, roll, prone, grapple, blinded, blinds, charm, deafen, frighten, incapacitate, invisible, paralyze,
   petrified, poisoned, poisons, restrain, stun, stunned, unconscious, cast, spell, gain, regain, lose, take, use,
   make, turn, round, minutes, hours, action, reaction, obscure, terrain, darkness, bright, dim, cover, immune,
   immunity, resist, resistance, resistant, summon, die, dying, kill, destroy, ignite, extinguish, push, pull,
   swallow, become, transform, following, each, then, provided, last, remain, linger, corpse, and, but, one, two,
   three, four, heal, cure, grab, drag, dragging, curse, leap, jump, charge, run, rush, hide, vanish, disappear,
   burrow, swim, climb, dive, animate, possess, control, steal, attach, lift, carry, carries, drop, fall, knock,
   explode, expend, spend, half, double, twice, extra, additional, instead, not, no, except, ignore, per, within,
   reach, reduce, increase, suffocate, engulf, sense, know, see, doesn't, isn't, has, have, prevent, dispel, end,
   grant, bonus, penalty, once, daily, delay, sacrifice, consume, destruct, impervious, invulnerable, ruin, disarm]

count:
  - ["one|an?|once|a single", 1]
  - ["two( times)?|twice|a pair of", 2]
  - ["three( times)?|thrice", 3]
  - ["four( times)?", 4]
  - ["five( times)?", 5]
  - ["six( times)?", 6]
  - ["seven( times)?", 7]
  - ["eight( times)?", 8]
  - [nine, 9]
  - [ten, 10]
  - [eleven, 11]
  - [twelve, 12]
  - ["<n>( times)?", $1]

scores:
  - ["<ability>", [$1]]
  - ["<ability>({and}|{or}) <scores>", [$1, $2]]

types:
  - ["<type>( damage)?", [$1]]
  - ["<type>( damage)?({and}|{or}) <types>", [$1, $2]]
  - ["b/p/s( damage)?", [bludgeoning, piercing, slashing]]

one_damage:
  - ["<dice> (points? of )?<type>( damage)?", [$1 $2]]
damage:
  - ["<one_damage>", $1]
  - ["<one_damage>(, (plus|and)| ?[+]|,) (an (extra|additional) )?<damage>", [$1, $2]]

conditions:
  - ["<condition>", [$1]]
  - ["<condition>{and} <conditions>", [$1, $2]]

any_condition:
  - ["(knocked )?<condition>", $1]
  - ["(knocked )?prone", prone]
  - [grappled, grappled]
  - ["exhaust(ion|ed)", exhaustion]
any_conditions:
  - ["<any_condition>", [$1]]
  - ["<any_condition>({and}|{or}) <any_conditions>", [$1, $2]]

rounds:
  - ["(1|one|a) round", 1]
  - ["<n> rounds", $1]
  - ["<count> minutes", $10]
  - ["(1|one|an) hours", 600]
  - ["24 hours|(1|one) day", 14400]
  - ["(2|two) hours", 1200]
  - ["(4|four) hours", 2400]
  - ["(8|eight) hours", 4800]

# What stands in parentheses after a feature's name.
limit:
  - ["recharges?( on)?:? ?<n>( ?- ?6)?", {recharge: $1}]
  - ["<n> ?/ ?(day|long rest)( each)?", {uses: $1}]
  - ["recharges?:?( after)?( a)? long rest", {uses: 1}]
  - ["<n>/day, or <n>/day in lair", {uses: $1, lair_uses: $2}]
  - ["recharges?:?( after| on)?( a)? (short( or |/)(a )?long |short )?rest", {uses: 1, recovers: short}]
  - ["<n>/(short (or long )?)?rest", {uses: $1, recovers: short}]
  - ["(1/|once per )turn", {once_a_turn: true}]
  - ["(1/|once per )round", {once_a_round: true}]
  - ["(costs )?1( actions?)?", {}]
  - ["(costs )?<n> (legendary )?actions", {legendary_cost: $1}]
  - ["<form_names> forms?( only)?", {forms: $1}]
  - ["(only )?(while|when|if) <own_state>( only)?", {requires: $1}]
  - ["<own_state> only", {requires: $1}]
  - ["<n> hp or (fewer|less)", {requires: {hp_at_most: $1}}]
  - ["cantrip", {magical: true}]
  - ["v", {requires: {not: {rule: no_verbal}}}]
  - ["s|m|psionics?", {}]
  - ["recharges?( on)?( a)?:? ?(4, 5,? (or )?6)", {recharge: 4}]
  - ["recharges?( on)?( a)?:? ?5(,| or|/) ?6", {recharge: 5}]
  - ["<count> (per|a) (day|long rest)", {uses: $1}]
  - ["<count> (per|a) (short (or long )?)?rest", {uses: $1, recovers: short}]
