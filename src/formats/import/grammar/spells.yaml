# Spellcasting.

# The spells of 2014 that have another name today.
renamed_spells:
  {feeblemind: befuddlement, mirage-arcana: mirage-arcane, branding-smite: shining-smite, bigbys-hand: arcane-hand, mordenkainens-sword: arcane-sword,
   nystuls-magic-aura: arcanists-magic-aura, detect-good-and-evil: detect-evil-and-good, blindness: blindness-deafness,
   protection-from-good-and-evil: protection-from-evil-and-good, enlarge: enlarge-reduce, pass-without-a-trace: pass-without-trace}

components:
  - ["(requiring no|no|without( requiring)?) (spell )?components", {without: [v, s, m]}]
  - ["(requiring no|no|with no|without( requiring| providing)?) material (spell )?components?", {without: [m]}]
  - ["(requiring no|no|without requiring) (somatic (or|and) material|material (or|and) somatic) components", {without: [s, m]}]
  - ["(requiring )?no (verbal (or|and) material|material (or|and) verbal) components", {without: [v, m]}]
  - ["(requiring |with )?only (verbal|vocalized) components", {without: [s, m]}]
  - ["(requiring )?only somatic components", {without: [v, m]}]
  - ["requiring no verbal components", {without: [v]}]
  - ["requiring no verbal, somatic, or material components", {without: [v, s, m]}]

numbers:
  - ["[(](spell |spellcasting )?(save )?dc <n>([,;]? (<signed> to hit( with spell attacks?)?|spell attack bonus <signed>))?[)]", {dc: $1, to_hit: $2$3}]
  - ["[(]<signed> to hit with spell attacks[)]", {to_hit: $1}]
manner:
  - ["(which it can cast )?<components>", $1]
  - ["using <ability> as (its )?spellcasting ability( <numbers>)?", {caster: {ability: $1, with: $2}}]
  - ["using the same spellcasting ability as spellcasting", {}]
  - ["<numbers>", {caster: $1}]
  - ["<manner>{and} <manner>", {with: [$1, $2]}]

spell_terms:
  - ["level <n> version|(cast )?(at|as( an?)?) <n>{nth}.level( spell)?|<n>{nth}.level( version)?", {slot: $1$2$3}]
  - ["self( only)?", {target: self}]
  - ["cast before combat", {precast: true}]
  - ["(cast )?as an action", {at_once: true}]
  - ["can create wine instead of water|(hand( is)? invisible|the hand is invisible)", {}]
  - ["<spell_terms>[)] [(]<spell_terms>", {with: [$1, $2]}]
  - ["24.hours duration|can appear as an? {size} or {size} {word}", {}]
spell_entry:
  - ["<spell>( spell| cantrip)?", {spell: $1}]
  - ["<spell>( spell)? [(]<spell_terms>[)]", {spell: $1, with: $2}]
  - ["<spell>( spell)? on itself( only)?", {spell: $1, target: self}]
  - ["<spell>( spell)? as an action", {spell: $1, at_once: true}]
  - ["mage armor [(]included in ac[)]", {spell: mage-armor, precast: true, feature: {modifiers: [{ac: -3, if: {not: {under: mage-armor}}}]}}]
  - ["shapechange [(]beast or humanoid form only, no temporary hp gained from the spell, and no concentration or temporary hp required to maintain the spell[)]",
     {spell: shapechange, concentration: false, form: {type: [beast, humanoid], cr: self},
      do: {effect: shapechange, become: form, modifiers: [{rule: keeps_mind}, {rule: keeps_spells}, {rule: keeps_proficiencies}],
           actions: {name: Dismiss Shapechange, cost: free, requires: {not: {has: incapacitated}}, do: end}}}]
spell_choice:
  - ["<spell_entry>", [$1]]
  - ["<spell_entry>{or} <spell_choice>", [$1, $2]]

# In a list, a spell that is unknown or has terms of its own is left out and named.
list_items:
  - ["<spell_entry>", [$1]]
  - ["<spell_entry>[,;]? (and )?(?=[a-z@])<known_first>", [$1, $2]]
  - ["<spell_entry>[,;] (and )?<list_items>", [$1, $2]]
  - ["<unknown_spell>[,;] (and )?<list_items>", [$1, $2]]
  - ["(?=[^,]*$)<spell_entry> (?=[a-z]+ [a-z]+ [a-z])<list_items>", [$1, $2]]
  - ["(?=[^,]*$)<word> <spell_entry> <known_first>", [{feature: {missing: [$1]}}, $2, $3]]
  - ["<unknown_spell>", [$1]]
known_first:
  - ["<spell_entry>", [$1]]
  - ["<spell_entry>[,;]? (and )?<known_first>", [$1, $2]]
  - ["<spell_entry>[,;] (and )?<list_items>", [$1, $2]]
unknown_spell:
  - ["<spell> [(](?![^)]*(/|recharge|once|per day))<anything>[)]", {spell: $1, feature: {missing: ["the terms of $1: $2"]}}]
  - ["<item_words>", {feature: {missing: [$1]}}]
spell_line:
  - ["(at.will|cantrips?( ?[(]at.will[)])?): ?<list_items>( -)?", [{spell_list: {spells: $1}}]]
  - ["constant: <list_items>", [{spell_list: {spells: [{for_each: $1, precast: true}]}}, {feature: {ruling: "a constant spell is cast before the fight, and at will"}}]]
  - ["<n>e? ?/ ?(day|long rest)( each)?: ?<list_items>", [{spell_list: {uses: $1, spells: $2}}]]
  - ["<n> ?/ ?(short )?rest( each)?: ?<list_items>", [{spell_list: {uses: $1, spells: [{for_each: $2, recovers: short}]}}]]
  - ["1 ?/ ?(week|month|year)( each)?: ?<list_items>", [{spell_list: {uses: 1, spells: [{for_each: $1, recovers: never}]}}]]
  - ["{n}{nth} ?- ?<n>{nth}.level [(]<n>( {n}{nth}.level)? slots?[)]: ?<list_items>", [{spell_list: {level: $1, slots: $2, spells: $3}}]]
  - ["(<n>{nth}(.level)?|level <n>) ?[(]<n>( slots?)?[)]: ?<list_items>", [{spell_list: {level: $1$2, slots: $3, spells: $4}}]]

casting:
  - ["(@'s|{caster}) casts one of the following spells(, <manner>)?:?", [{feature: {casts: [], with: $1}}]]
  - ["<ability> <numbers>([,;]? <components>)?(,? prepared)?:?", [{feature: {casts: [], caster: {ability: $1, with: $2}, with: $3}}]]
  - ["(<components>|prepared):?", [{feature: {needs: casts, with: $1}}]]
  - ["@ can cast <known_first> cantrips at will(, <manner>)?", [{feature: {casts: [], with: $2}}, {spell_list: {spells: $1}}, {go: nowhere}]]
  - ["@ (can (innately )?cast|casts) <spell_choice>( in response to (that )?spell's trigger)?( at will)?(, <manner>)?",
     [{feature: {casts: [], with: $2}}, {spell_list: {spells: $1}}, {go: nowhere}]]
  - ["@ (can communicate with {colour}( and {colour})?, and (it )?)?can (innately )?cast <known_first> (once( each)? per (day|long rest)|1/day)( each)?(, <manner>)?",
     [{feature: {casts: [], with: $2}}, {spell_list: {uses: 1, spells: $1}}, {go: nowhere}]]
  - ["@ uses <spellcasting> to cast <spell_choice>", [{feature: {casts: [], with: $1}}, {spell_list: {spells: $2}}, {go: nowhere}]]
  - ["@ uses <spellcasting> to cast <spell_choice>, and it (can )?<deeds>", [{feature: {casts: [], with: $1}}, {spell_list: {spells: $2}}, {use: $id}, $3]]
  - ["@ touches another creature with its {word} and casts <spell> or <spell> on that creature, <manner>",
     [{feature: {casts: [{spell: $1, target: other}, {spell: $2, target: other}], with: $3}}]]
  - ["{caster} is (an? )?<n>{nth}.level ?spellcaster( <numbers>)?( that (needs|requires) <components> to cast its spells)?", [{feature: {caster: {level: $1, with: $2}, with: $3}}]]
  - ["@ is an? <n>{nth}.level spellcaster (that|who) uses <ability> as its spellcasting ability( <numbers>)?", [{feature: {caster: {level: $1, ability: $2, with: $3}}}]]
  - ["({my}|{word}) ({plain} )?(spell)?casting (ability|attribute)( score)? is <ability>( <numbers>)?(, and it (needs|requires) <components>( to cast its spells)?)?",
     [{feature: {caster: {ability: $1, with: $2}, with: $3}}]]
  - ["{my} spellcasting ability is <ability>( <numbers>)?, and it has the following( {word})? spells prepared:?", [{feature: {casts: [], caster: {ability: $1, with: $2}}}]]
  - ["{my} spell save dc is <n>", [{feature: {caster: {dc: $1}}}]]
  - ["{my} spell attack bonus is <signed>", [{feature: {caster: {to_hit: $1}}}]]
  - ["{me} regains (all )?its expended spell slots when it finishes a short or long rest", [{feature: {short_rest_slots: true}}]]
  - ["{me} regains (all )?its expended spell slots when it finishes a long rest", []]
  - ["{me} (requires|needs) <components> to cast its spells", [{feature: $1}]]
  - ["{caster} (has|have|knows) the following( {word}( and {word})?)? spells( prepared)?(, <manner>)?:?", [{feature: {casts: [], with: $1}}]]
  - ["{caster} can (innately )?cast (the following|a number of) spells?( innately)?(, <manner>)?:?", [{feature: {casts: [], with: $1}}]]
  - ["@ is an innate spellcaster", [{feature: {casts: []}}]]
  - ["{caster} can cast <known_first> at will and has the following( {word})? spells prepared:?", [{feature: {casts: []}}, {spell_list: {spells: $1}}]]
