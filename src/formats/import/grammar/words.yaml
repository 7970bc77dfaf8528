# The grammar of stat block prose. Each key of these files is a kind of phrase, with a list of rules that are tried
# in order. A rule is [PATTERN, MEANING], and its pattern must match the whole phrase, so no word goes unread.
#
# A pattern is a PCRE2 expression in which @ is the creature, {word} is one of the `words` below, and <kind> is a
# slot: a word, another kind of phrase, or a name that src/import/prose/names.c looks up.
#
# A meaning is written in the effect language. $1 to $9 are the slots and $id is the feature's id. A list in a list
# is spliced in. In a map, `with` merges other maps in, and `implied` holds a slot that adds nothing.
# {for_each: MAPS, KEYS} gives each map those keys, and {kind: K, value: V} is written {K: V}.
#
# A sentence means a list of steps, among which these directions can stand:
#   {feature: KEYS}    keys of the feature itself       {lasting: KEYS}      a lasting effect
#   {aim: KEYS}        whom the next steps are for      {amend: KEYS}        more keys for the effect, `of` a condition
#   {go: PLACE}        where the next steps go          {the_save: KEYS}     more keys for the latest save
#   here               the next steps go in this list   {afterwards: STEPS}  steps of its own, after its targets'
#   here_with_target   and they have a target           {spell_list: LINE}   and plans_and, plans_or, plans_replace

# Before it is matched, a sentence is put in lower case and rewritten by each of these.
spellings:
  - ['[. ]+$|^[- ]+', '']
  - ['(?<=\d)[ -]?(?:feet|foot|ft)\b\.?(?:-(?=[a-z]))?', ' ft ']
  - ['(\d*d\d+) ?([+-]) ?(?=\d)', '$1$2']
  - ['\b\d+ ?\( ?(\d+d\d+(?:[+-]\d+(?:d\d+)?)*) ?\)', ' $1 ']
  - ['\((\d+d\d+(?:[+-]\d+)?)\)(?= \w+ damage)', '$1']
  - ['\bsaving throw', 'save']
  - ['\barmou?r class\b', 'ac']
  - ['\bhp\b', 'hit points']
  - ['\bcannot\b', "can't"]
  - ['\b(does|is|has|are) not\b', "$1n't"]
  - ['@''(?!s)', "@'s"]
  - ['\b(?:he|she)\b|\bhim\b|\bher\b(?=$|[,)]| (?:and|or|with|until|for|is|at|to|in|that|must|takes|while|has|can)\b)', 'it']
  - ['\b(?:his|her)\b', 'its']
  - ['\b(?:him|her)self\b', 'itself']
  - ['\bmagically ', '']
  - ['\bspell-casting', 'spellcasting']
  - [' ?--+ ?', ', ']
  - ['\s+', ' ']
  - [' (?=[,:;)]|$)|(?<=\() |^ |,(?= ?,)', '']
  - ['([,:])(?=[a-z+])', '$1 ']

words:
  n: "[0-9]{1,5}"
  signed: "[+-]?[0-9]{1,3}"
  dice: "[0-9]{1,3}d[0-9]{1,3}([+-][0-9]{1,3}(d[0-9]{1,3})?)*|[0-9]{1,4}"
  word: "[a-z'-]+"
  item_words: "[^,()]+([(][^()]*[)])?"
  defense: resistance|immunity
  anything: "[^()]+"
  mode: fly|swim|burrow|climb
  standard_action: dash|disengage|dodge|hide
  type: acid|bludgeoning|cold|fire|force|lightning|necrotic|piercing|poison|psychic|radiant|slashing|thunder
  condition: blinded|charmed|deafened|frightened|incapacitated|invisible|paralyzed|petrified|poisoned|restrained|stunned|unconscious
  size: tiny|small|medium|large|huge|gargantuan
  creature_type: aberration|beast|celestial|construct|dragon|elemental|fey|fiend|giant|humanoid|monstrosity|ooze|plant|undead
  people: elf|dwarf|gnome|halfling|human|orc|goblinoid|demon|devil|angel|shapechanger
  ability: str|dex|con|int|wis|cha
  ability_rest: "(ength|terity|stitution|elligence|dom|risma)?"
  skill: acrobatics|arcana|athletics|deception|history|insight|intimidation|investigation|medicine|nature|perception|performance|persuasion|religion|stealth|survival
  it: "it|(the|that|a|an|each|any) ((affected|{condition}|grappled|cursed) )?(target|creature)|the victim|target"
  its: "its|their|(the|that|a) (target|creature)'s"
  me: "@|it|itself"
  my: "@'s|its"
  is: "is|be|becomes?|are|falls?"
  and: ",? and|[,;]|; and"
  or: ",? or|,"
  succeeds: "on a success(ful (save|one))?|with a successful save|if it succeeds"
  fails: "on a fail(ed (save|one)|ure)|if (it|the save) fails"
  for_a_day: "for (the next )?(24 hours|1 day)"
  # A word that is none of the rules' own. Only these are passed over as colour.
  plain: "(?!(@|damage|targets?|creatures?|all(y|ies)|enem(y|ies)|(dis)?advantage|until|if|unless|while|when|can't|must|only|\
    speed|moves?|fl(y|ies)|teleports?|attacks?|saves?|checks?|dc|ac|hit|rolls?|prone|grappl[a-z]*|{condition}|casts?|spells?|\
    gains?|regains?|loses?|takes?|uses?|makes?|turns?|rounds?|minutes?|hours?|actions?|reactions?|obscur[a-z]*|terrain|\
    darkness|bright|dim|cover|immun[a-z]*|resist[a-z]*|summon[a-z]*|dies|dying|die|kill[a-z]*|destroy[a-z]*|ignit[a-z]*|\
    extinguish[a-z]*|push[a-z]*|pull[a-z]*|swallow[a-z]*|becomes?|transform[a-z]*|following|each|then|provided|lasts?|\
    remains?|lingers?|corpses?|and|one|two|three|four)(?![a-z]))[a-z'-]+,?"
  colour: "{plain}( {plain})*"
  gives_off: "exhales|breathes|spits|spews|sprays|releases|unleashes|emits|projects|fires|shoots|blasts|expels|vomits|\
    belches|launches|hurls|throws|sends|discharges|lets out|lets loose|blows"
  gestures: "{gives_off}|beats|flaps|utters|roars|howls|screams|shrieks|screeches|wails|bellows|sings|chants|whispers|stomps|\
    stamps|slams|swings|sweeps|spins|whirls|shakes|rears|laughs|cackles|moans|bays|hisses|glares|flashes|pulses|lashes"

count:
  - ["one|an?|once|a single", 1]
  - ["two|twice|a pair of", 2]
  - ["three( times)?|thrice", 3]
  - ["four( times)?", 4]
  - ["five( times)?", 5]
  - ["six( times)?", 6]
  - [seven, 7]
  - [eight, 8]
  - [nine, 9]
  - [ten, 10]
  - ["<n>( times)?", $1]

score:
  - ["<ability>{ability_rest}", $1]
scores:
  - ["<score>", [$1]]
  - ["<score>({and}|{or}) <scores>", [$1, $2]]

types:
  - ["<type>( damage)?", [$1]]
  - ["<type>( damage)?({and}|{or}) <types>", [$1, $2]]

damage:
  - ["<dice> (points? of )?<type>( damage)?", [$1 $2]]
  - ["<dice> <type>( damage)?,? (plus|and|[+]) (an (extra|additional) )?<damage>", [$1 $2, $3]]

conditions:
  - ["<condition>", [$1]]
  - ["<condition>({and}|{or}) <conditions>", [$1, $2]]

any_conditions:
  - ["(knocked )?<condition>", [$1]]
  - ["(knocked )?prone", [prone]]
  - [grappled, [grappled]]
  - ["<any_conditions>({and}|{or}) <any_conditions>", [$1, $2]]

rounds:
  - ["(1|one|a) round", 1]
  - ["<n> rounds", $1]
  - ["<dice> rounds", $1]
  - ["<count> minutes?", $10]
  - ["(1|one|an) hour", 600]
  - ["24 hours|1 day", 14400]
  - ["<count> hours", {each: 600, per: $1}]
  - ["<dice> minutes", {each: 10, per: $1}]
  - ["<dice> hours", {each: 600, per: $1}]

# What stands in parentheses after a feature's name.
limit:
  - ["recharges?( on)?:? <n>( ?- ?6)?", {recharge: $1}]
  - ["<n> ?/ ?(day|long rest)( each)?", {uses: $1}]
  - ["recharges? after a long rest", {uses: 1}]
  - ["<n>/day,? or <n>/day in lair", {uses: $1, lair_uses: $2}]
  - ["recharges? (after|on) a (short or (a )?long |short )?rest", {uses: 1, recovers: short}]
  - ["<n>/(short (or long )?)?rest", {uses: $1, recovers: short}]
  - ["(1/|once per )turn", {once_a_turn: true}]
  - ["(1/|once per )round", {once_a_round: true}]
  - ["(costs )?1( action)?", {}]
  - ["(costs )?<n> (legendary )?actions", {legendary_cost: $1}]
