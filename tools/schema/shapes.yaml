# What write_schema.c cannot learn from the readers' tables of keys: which tables make up each kind of map, and the
# shapes of the values that are read by hand. A key of that sort with no shape here accepts anything.
# {is: NAME} refers to a definition, and {many: NAME} is one of them or a list of them.

file:
  tables: [scenario, rulebook]
  keys:
    party: {is: side}
    fights: {type: array, items: {is: fight}}
    tests: {type: array, items: {is: test}}
    conditions: {is: features}
    standard_actions: {is: features}
    weapons: {is: features}
    armor: {is: features}
  also:
    $schema: http://json-schema.org/draft-07/schema#
    title: A fray scenario, adventuring day, file of content or file of tests

objects:
  fight:
    tables: [scenario]
    keys: {foes: {is: side}, rest: {is: rest}, sides: {type: array, items: {is: side}}}
  test:
    tables: [scenario]
    keys: {script: {type: array, items: {is: script-step}}}
    also: {required: [name, script]}
  checking-step: {tables: [script-step]}
  included-content: {tables: [content-file]}
  house-rules: {tables: [house-rules]}
  side-map: {tables: [side], also: {required: [members]}}
  member:
    tables: [block, character, member]
    also: {oneOf: [{required: [creature]}, {required: [class]}]}
  stat-block:
    tables: [block, character]
    also:
      allOf:
        - anyOf: [{required: [id]}, {required: [name]}]
        - anyOf: [{required: [hp, ac]}, {required: [hp, armor]}, {required: [class]}]
  starting-condition: {tables: [starting-condition]}
  precast: {tables: [precast]}
  style: {tables: [style]}
  map: {tables: [map]}
  region: {tables: [region]}
  light: {tables: [light]}
  hazard: {tables: [hazard]}
  trap: {tables: [trap]}
  object: {tables: [object]}
  story-trigger: {tables: [story-trigger]}
  when: {tables: [when]}
  patch: {tables: [patch]}
  spellcasting: {tables: [spellcasting]}
  feature-map: {tables: [feature]}
  form: {tables: [form]}
  trigger: {tables: [trigger]}
  amount-map: {tables: [amount]}
  damage-map:
    tables: [amount]
    keys: {type: {anyOf: [{is: damage-type-word}, {const: same}]}, amount: {is: amount}}
    also: {required: [type]}
  custom: {tables: [custom]}
  custom-class: {tables: [custom, custom-class]}
  custom-casting: {tables: [custom-casting]}

shapes:
  content-file: &content
    format: {const: 1}
    features: {is: features}
    spells: {is: features}
    creatures: {many: stat-block}
    map: {anyOf: [{is: ground-word}, {is: map}]}
  scenario:
    <<: *content
    name: {is: text}
    distance: {is: feet}
    sides: {type: array, minItems: 2, items: {is: side}}
    order: {type: array, items: {is: text}}
    include: {many: include}
    house_rules: {is: house-rules}
    facts: {type: array, items: {is: fact}}
    triggers: {many: story-trigger}
  side:
    name: {is: text}
    members: {many: member}
    tactics: {is: tactics}
    objective: {is: when}
    gear: {is: gear}
  member:
    creature: {is: creatures-name}
    id: {is: text}
    count: {type: integer, minimum: 1, maximum: 512}
    at: {anyOf: [{is: square}, {type: array, items: {is: square}}]}
    conditions: {many: given-condition}
    riding: {is: text}
    gear: {is: gear}
    precast: {many: cast-before}
    spent: {type: object, additionalProperties: {type: integer, minimum: 0}}
    current_slots: {is: slots}
    rest: {is: rest}
    standing: {type: object}
    tactics: {is: tactics}
  style: {focus: {is: text}, guard: {is: text}}
  starting-condition: {condition: {is: condition-word}, source: {is: text}}
  precast:
    {spell: {is: spells-name}, targets: {is: names}, point: {is: square}, form: {is: creatures-name}, types: {is: names}}
  map:
    size: {is: extent}
    rows: {type: array, minItems: 1, items: {type: string}}
    walls: {type: array, items: {type: array, minItems: 2, maxItems: 2, items: {is: square}}}
    regions: {many: region}
    lights: {many: light}
    hazards: {many: hazard}
    traps: {many: trap}
    objects: {many: object}
  patch: &placed {name: {is: text}, at: {is: square}, size: {is: extent}, known_to: {is: names}}
  region: *placed
  light: *placed
  hazard: *placed
  trap: *placed
  object: *placed
  story-trigger:
    when: {is: when}
    if: {type: array}
    then: {many: statement}
    else: {many: statement}
    repeat: {is: flag}
  when:
    dies: {is: names}
    down: {is: names}
    bloodied: {is: names}
    round: {type: integer, minimum: 1}
    enters: {is: patch}
    uses: {is: text}
    fact: {is: fact}
    who: {is: names}
  block:
    id: {is: text}
    spellcasting: {is: spellcasting}
    multiattack: {is: multiattack}
    traits: {is: features}
    actions: {is: features}
    bonus_actions: {is: features}
    reactions: {is: features}
    legendary_actions: {is: features}
    lair_actions: {is: features}
    gains: {is: features}
  character:
    class: {anyOf: [{is: classes-name}, {is: custom-class}, {type: object, additionalProperties: {is: level}}]}
    level: {is: level}
    subclass: {anyOf: [{is: text}, {type: object}]}
    species: {anyOf: [{is: species-name}, {is: custom}]}
    background: {anyOf: [{is: backgrounds-name}, {is: custom}]}
    abilities:
      type: object
      properties: {str: {is: score}, dex: {is: score}, con: {is: score}, int: {is: score}, wis: {is: score}, cha: {is: score}}
      propertyNames: {pattern: "^([Ss][Tt][Rr]|[Dd][Ee][Xx]|[Cc][Oo][Nn]|[Ii][Nn][Tt]|[Ww][Ii][Ss]|[Cc][Hh][Aa])"}
      additionalProperties: {is: score}
    feats: {many: feat}
    gear: {is: gear}
    precast: {many: spells-name}
    skills:
      anyOf:
        - {many: skill-word}
        - {type: object, propertyNames: {is: skill-word}, additionalProperties: {type: integer}}
    expertise: {many: skill-word}
    armor: {is: armor-name}
    shield: {anyOf: [{is: flag}, {enum: [1, 2, 3]}]}
    weapons: {many: weapons-name}
    masteries: {many: weapons-name}
    spells: {many: known-spell}
    items: {many: item}
    choices: {type: object, additionalProperties: {is: names}}
    override: {is: flag}
  custom: {custom: {is: text}}
  custom-class: {casting: {is: custom-casting}}
  feature:
    like: {is: text}
    kind: {is: kind-of-feature-word}
    form: {is: form}
    options: {type: array, minItems: 1, items: {anyOf: [{is: text}, {is: feature-map}]}}
    option: {is: text}
    casts: {many: known-spell}
    spell: {is: spells-name}
    duration: {is: duration}
  amount: {amount: {is: amount}, plus: {is: amount}, upcast: {is: amount}, cantrip: {is: amount}}

definitions:
  text: {type: [string, number, boolean]}
  names: {many: text}
  flag: {anyOf: [{type: boolean}, {enum: ["yes", "no", "on", "off"]}]}
  feet:
    anyOf: [{type: integer, minimum: 0, maximum: 10000}, {type: string, pattern: "^[0-9]+ ?(ft\\.?|feet|')?$"}]
  range:
    anyOf:
      - {is: feet}
      - {type: array, minItems: 1, maxItems: 2, items: {is: feet}}
      - {type: string, pattern: "^[0-9]+ ?/ ?[0-9]+ ?(ft\\.?|feet)?$"}
  recharge: {anyOf: [{type: integer, minimum: 2, maximum: 6}, {type: string, pattern: "^[2-6] ?[-–] ?6$"}]}
  cr:
    anyOf:
      - {type: number, minimum: 0, maximum: 30}
      - {type: string, pattern: "^(1/[248]|[0-9]+)$", examples: [1/8, 1/4, 1/2]}
  level: {type: integer, minimum: 1, maximum: 20}
  score: {type: integer, minimum: 1, maximum: 30}
  slots: {type: array, maxItems: 9, items: {type: integer, minimum: 0}}
  speeds:
    anyOf:
      - {is: feet}
      - {type: object, propertyNames: {is: kind-of-speed-word}, additionalProperties: {is: feet}}
  duration: {type: string, pattern: "^[0-9]+ ?(round|minute|hour|day)s?$"}
  dice: {type: string, pattern: "^[-+−–]? ?[0-9]*([dD][0-9%][-+−–0-9%<dDkKhHlLrRoO ]*)?$"}
  amount: {anyOf: [{type: integer}, {is: dice}, {is: quantity-word}, {is: amount-map}]}
  to-hit: {anyOf: [{is: amount}, {const: always}]}
  amount-pair: {type: array, minItems: 2, maxItems: 2, items: {is: amount}}
  amount-rows: {type: object, additionalProperties: {is: amount}}
  step-rows: {type: object, additionalProperties: {is: steps}}
  damage-part: {anyOf: [{type: string, pattern: "^[-+−–0-9dD].*[0-9%] *[A-Za-z]{4,}$|^[0-9] *[A-Za-z]{4,}$"}, {is: damage-map}]}
  damage: {many: damage-part}
  damage-types: {anyOf: [{const: all}, {many: damage-type-word}]}
  area:
    type: object
    propertyNames: {anyOf: [{is: shape-word}, {enum: [width, height, margin, roofed, or_less, upcast]}]}
    properties: {roofed: {type: boolean}, or_less: {type: boolean}}
    additionalProperties: {is: feet}
  steps: {many: step}
  modifiers: {many: modifier}
  triggers: {many: trigger}
  plan: {anyOf: [{type: integer, minimum: 1}, {type: object, properties: {if: {is: predicate}}, additionalProperties: {is: amount}}]}
  multiattack: {many: plan}
  building-block: {type: object, required: [block], properties: {block: {is: text}}}
  feature: {anyOf: [{is: features-name}, {is: feature-map}, {is: building-block}]}
  features: {many: feature}
  known-spell: {anyOf: [{is: spells-name}, {is: feature-map}, {is: custom}, {is: building-block}]}
  feat: {anyOf: [{is: feats-name}, {is: custom}]}
  item: {anyOf: [{is: items-name}, {is: custom}]}
  square: {type: array, minItems: 2, maxItems: 3, items: {type: integer}}
  extent: {type: array, minItems: 2, maxItems: 2, items: {type: integer, minimum: 1, maximum: 256}}
  rest: {enum: [short, long]}
  gear: {enum: [none, typical]}
  side: {anyOf: [{is: side-map}, {type: array, minItems: 1, items: {is: member}}]}
  tactics: {anyOf: [{is: tactics-word}, {is: style}]}
  given-condition: {anyOf: [{is: condition-word}, {is: starting-condition}]}
  cast-before: {anyOf: [{is: spells-name}, {is: precast}]}
  include: {anyOf: [{type: string}, {is: included-content}]}
  fact: {type: array, minItems: 1, items: {is: text}}
  statement: {anyOf: [{type: string}, {type: object, minProperties: 1, maxProperties: 1}]}
  script-step: {anyOf: [{type: object, required: [do]}, {is: checking-step}]}
