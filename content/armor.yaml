armor:
  - name: Padded Armor
    properties: [light]
    ac: 11
    modifiers:
      - &noisy {disadvantage: check, if: [{skill: stealth}, {self: {not: {rule: quiet_armor}}}]}
  - name: Leather Armor
    properties: [light]
    ac: 11
  - name: Studded Leather Armor
    properties: [light]
    ac: 12
  - name: Hide Armor
    properties: [medium]
    ac: 12
    most_dex: 2
  - name: Chain Shirt
    properties: [medium, metal]
    ac: 13
    most_dex: 2
  - name: Scale Mail
    properties: [medium, metal]
    ac: 14
    most_dex: 2
    modifiers:
      - *noisy
  - name: Breastplate
    properties: [medium, metal]
    ac: 14
    most_dex: 2
  - name: Half Plate Armor
    properties: [medium, metal]
    ac: 15
    most_dex: 2
    modifiers:
      - *noisy
  - name: Ring Mail
    properties: [heavy, metal]
    ac: 14
    modifiers:
      - *noisy
  - name: Chain Mail
    properties: [heavy, metal]
    ac: 16
    strength: 13
    modifiers:
      - *noisy
      - {speed: -10, if: [{not: {at_least: [str_score, 13]}}, {not: {rule: unslowed_by_armor}}]}
  - name: Splint Armor
    properties: [heavy, metal]
    ac: 17
    strength: 15
    modifiers:
      - *noisy
      - {speed: -10, if: [{not: {at_least: [str_score, 15]}}, {not: {rule: unslowed_by_armor}}]}
  - name: Plate Armor
    properties: [heavy, metal]
    ac: 18
    strength: 15
    modifiers:
      - *noisy
      - {speed: -10, if: [{not: {at_least: [str_score, 15]}}, {not: {rule: unslowed_by_armor}}]}
  - name: Shield
    properties: [shield]
    ac: 2
