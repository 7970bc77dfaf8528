# Spellcasting.

components:
  - ["requiring no (spell )?components", {without: [v, s, m]}]
  - ["requiring no material components", {without: [m]}]
  - ["requiring no (somatic or material|material or somatic) components", {without: [s, m]}]
  - ["requiring no (verbal or material|material or verbal) components", {without: [v, m]}]
  - ["requiring only verbal components", {without: [s, m]}]

numbers:
  - ["[(]spell save dc <n>([,;] <signed> to hit with spell attacks)?[)]", {dc: $1, to_hit: $2}]
  - ["[(]<signed> to hit with spell attacks[)]", {to_hit: $1}]
manner:
  - ["<components>", $1]
  - ["using <score> as (the|its)? ?spellcasting ability( <numbers>)?", {caster: {ability: $1, with: $2}}]
  - ["using the same spellcasting ability as spellcasting", {}]
  - ["<manner>,? and <manner>", {with: [$1, $2]}]

spell_entry:
  - ["(the )?<spell>( spell)?", {spell: $1}]
  - ["<spell> [(](level <n> version|(cast )?(at|as an?) <n>(st|nd|rd|th).level( spell)?|<n>(st|nd|rd|th).level( version)?)[)]", {spell: $1, slot: $2$3$4}]
  - ["<spell> ([(]self only[)]|on itself)", {spell: $1, target: self}]
  - ["<spell> [(]cast before combat[)]", {spell: $1, precast: true}]
  - ["mage armor [(]included in ac[)]", {spell: mage-armor, precast: true, feature: {modifiers: [{ac: -3, if: {not: {under: mage-armor}}}]}}]
  - ["shapechange [(]beast or humanoid form only, no temporary hit points gained from the spell, and no concentration or temporary hit points required to maintain the spell[)]",
     {spell: shapechange, concentration: false, form: {type: [beast, humanoid], cr: self},
      do: {effect: shapechange, become: form, modifiers: [{rule: keeps_mind}, {rule: keeps_spells}, {rule: keeps_proficiencies}],
           actions: {name: Dismiss Shapechange, cost: free, requires: {not: {has: incapacitated}}, do: end}}}]
spell_choice:
  - ["<spell_entry>", [$1]]
  - ["<spell_entry>{or} <spell_choice>", [$1, $2]]

# In a list, a spell that is unknown or has terms of its own is left out and named.
list_item:
  - ["<spell_entry>", $1]
  - ["<item_words>", {feature: {missing: [$1]}}]
list_items:
  - ["(?=[^,()]*([(][^()]*[)])?,?$)<list_item>,?", [$1]]
  - ["(?=[^,()]*([(][^()]*[)])?, )<list_item>, (and )?<list_items>", [$1, $2]]
spell_line:
  - ["(at.will|cantrips?( [(]at.will[)])?): <list_items>( -)?", [{spell_list: {spells: $1}}]]
  - ["<n> ?/ ?(day|long rest)( each)?: <list_items>", [{spell_list: {uses: $1, spells: $2}}]]
  - ["(<n>(st|nd|rd|th).level|level <n>) [(]<n> slots?[)]: <list_items>", [{spell_list: {level: $1$2, slots: $3, spells: $4}}]]

casting:
  - ["@ casts one of the following spells(,? <manner>)?:?", [{feature: {casts: [], with: $1}}]]
  - ["@ (can (innately )?cast|casts) <spell_choice>( in response to (the|that) spell's trigger)?(,? <manner>)?",
     [{feature: {casts: [], with: $2}}, {spell_list: {spells: $1}}, {go: nowhere}]]
  - ["@ uses <spellcasting> to cast <spell_choice>", [{feature: {casts: [], with: $1}}, {spell_list: {spells: $2}}, {go: nowhere}]]
  - ["@ uses <spellcasting> to cast <spell_choice>, and it (can )?<deeds>", [{feature: {casts: [], with: $1}}, {spell_list: {spells: $2}}, {use: $id}, $3]]
  - ["@ touches another creature with its {word} and casts <spell> or <spell> on that creature, <manner>",
     [{feature: {casts: [{spell: $1, target: other}, {spell: $2, target: other}], with: $3}}]]
  - ["@ is an? <n>(st|nd|rd|th).level spellcaster", [{feature: {caster: {level: $1}}}]]
  - ["@ is an? <n>(st|nd|rd|th).level spellcaster that uses <score> as its spellcasting ability( <numbers>)?", [{feature: {caster: {level: $1, ability: $2, with: $3}}}]]
  - ["{my} (innate )?spell ?casting ability( score)? is <score>( <numbers>)?", [{feature: {caster: {ability: $1, with: $2}}}]]
  - ["{me} requires no material components to cast its spells", [{feature: {without: [m]}}]]
  - ["{me} (has|knows) (the )?following( {word})? spells( prepared)?:?", [{feature: {casts: []}}]]
  - ["{me} can (innately )?cast the following spells( innately)?(,? <manner>)?:?", [{feature: {casts: [], with: $1}}]]
