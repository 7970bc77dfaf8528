armor:
  - name: Padded Armor
    properties: [light]
    ac: 11
    modifiers:
      - {disadvantage: check, if: {skill: stealth}}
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
      - {disadvantage: check, if: {skill: stealth}}
  - name: Breastplate
    properties: [medium, metal]
    ac: 14
    most_dex: 2
  - name: Half Plate Armor
    properties: [medium, metal]
    ac: 15
    most_dex: 2
    modifiers:
      - {disadvantage: check, if: {skill: stealth}}
  - name: Ring Mail
    properties: [heavy, metal]
    ac: 14
    modifiers:
      - {disadvantage: check, if: {skill: stealth}}
  - name: Chain Mail
    properties: [heavy, metal]
    ac: 16
    strength: 13
    modifiers:
      - {disadvantage: check, if: {skill: stealth}}
      - {speed: -10, if: {not: {at_least: [str_score, 13]}}}
  - name: Splint Armor
    properties: [heavy, metal]
    ac: 17
    strength: 15
    modifiers:
      - {disadvantage: check, if: {skill: stealth}}
      - {speed: -10, if: {not: {at_least: [str_score, 15]}}}
  - name: Plate Armor
    properties: [heavy, metal]
    ac: 18
    strength: 15
    modifiers:
      - {disadvantage: check, if: {skill: stealth}}
      - {speed: -10, if: {not: {at_least: [str_score, 15]}}}
  - name: Shield
    properties: [shield]
    ac: 2
