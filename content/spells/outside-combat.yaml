# Spells that cannot change a fight. Casting one spends its slot.
spells:
  - {name: Alarm, level: 1, school: abjuration, classes: [ranger, wizard],
     components: [v, s, m], casting_time: 1 minute, duration: 8 hour, range: 30, target: any, support: no_combat_effect}
  - {name: Animal Messenger, level: 2, school: enchantment, classes: [bard, druid, ranger],
     components: [v, s, m], duration: 24 hour, range: 30, target: any, support: no_combat_effect}
  - {name: Arcane Eye, level: 4, school: divination, classes: [wizard],
     components: [v, s, m], duration: 1 hour, concentration: true, range: 30, target: any, support: no_combat_effect}
  - {name: Arcanist's Magic Aura, level: 2, school: illusion, classes: [wizard],
     components: [v, s, m], duration: 24 hour, range: 5, target: any, support: no_combat_effect}
  - {name: Astral Projection, level: 9, school: necromancy, classes: [cleric, warlock, wizard],
     components: [v, s, m], casting_time: 1 hour, duration: 60 days, range: 10, target: any, support: no_combat_effect}
  - {name: Augury, level: 2, school: divination, classes: [cleric, druid, wizard],
     components: [v, s, m], casting_time: 1 minute, support: no_combat_effect}
  - {name: Awaken, level: 5, school: transmutation, classes: [bard, druid],
     components: [v, s, m], casting_time: 8 hour, range: 5, target: any, support: no_combat_effect}
  - {name: Clairvoyance, level: 3, school: divination, classes: [bard, cleric, sorcerer, wizard],
     components: [v, s, m], casting_time: 10 minute, duration: 10 minute, concentration: true, range: 5280, target: any, support: no_combat_effect}
  - {name: Clone, level: 8, school: necromancy, classes: [wizard],
     components: [v, s, m], casting_time: 1 hour, range: 5, target: any, support: no_combat_effect}
  - {name: Commune, level: 5, school: divination, classes: [cleric],
     components: [v, s, m], casting_time: 1 minute, duration: 1 minute, support: no_combat_effect}
  - {name: Commune with Nature, level: 5, school: divination, classes: [druid, ranger],
     components: [v, s], casting_time: 1 minute, support: no_combat_effect}
  - {name: Comprehend Languages, level: 1, school: divination, classes: [bard, sorcerer, warlock, wizard],
     components: [v, s, m], duration: 1 hour, support: no_combat_effect}
  - {name: Contact Other Plane, level: 5, school: divination, classes: [warlock, wizard],
     components: [v], casting_time: 1 minute, duration: 1 minute, support: no_combat_effect}
  - {name: Control Weather, level: 8, school: transmutation, classes: [cleric, druid, wizard],
     components: [v, s, m], casting_time: 10 minute, duration: 8 hour, concentration: true, support: no_combat_effect}
  - {name: Create Food and Water, level: 3, school: conjuration, classes: [cleric, paladin],
     components: [v, s], range: 30, target: any, support: no_combat_effect}
  - {name: Creation, level: 5, school: illusion, classes: [sorcerer, wizard],
     components: [v, s, m], casting_time: 1 minute, range: 30, target: any, support: no_combat_effect}
  - {name: Demiplane, level: 8, school: conjuration, classes: [sorcerer, warlock, wizard],
     components: [s], duration: 1 hour, range: 60, target: any, support: no_combat_effect}
  - {name: Detect Evil and Good, level: 1, school: divination, classes: [cleric, paladin],
     components: [v, s], duration: 10 minute, concentration: true, support: no_combat_effect}
  - {name: Detect Magic, level: 1, school: divination, classes: [bard, cleric, druid, paladin, ranger, sorcerer, warlock, wizard],
     components: [v, s], duration: 10 minute, concentration: true, support: no_combat_effect}
  - {name: Detect Poison and Disease, level: 1, school: divination, classes: [cleric, druid, paladin, ranger],
     components: [v, s, m], duration: 10 minute, concentration: true, support: no_combat_effect}
  - {name: Detect Thoughts, level: 2, school: divination, classes: [bard, sorcerer, wizard],
     components: [v, s, m], duration: 1 minute, concentration: true, support: no_combat_effect}
  - {name: Disguise Self, level: 1, school: illusion, classes: [bard, sorcerer, wizard],
     components: [v, s], duration: 1 hour, support: no_combat_effect}
  - {name: Divination, level: 4, school: divination, classes: [cleric, druid, wizard],
     components: [v, s, m], support: no_combat_effect}
  - {name: Dream, level: 5, school: illusion, classes: [bard, warlock, wizard],
     components: [v, s, m], casting_time: 1 minute, duration: 8 hour, range: 10000, target: any, support: no_combat_effect}
  - {name: Elementalism, level: 0, school: transmutation, classes: [druid, sorcerer, wizard],
     components: [v, s], range: 30, target: any, support: no_combat_effect}
  - {name: Enthrall, level: 2, school: enchantment, classes: [bard, warlock],
     components: [v, s], duration: 1 minute, concentration: true, range: 60, target: any, support: no_combat_effect}
  - {name: Fabricate, level: 4, school: transmutation, classes: [wizard],
     components: [v, s], casting_time: 10 minute, range: 120, target: any, support: no_combat_effect}
  - {name: Find the Path, level: 6, school: divination, classes: [bard, cleric, druid],
     components: [v, s, m], casting_time: 1 minute, duration: 1 day, concentration: true, support: no_combat_effect}
  - {name: Find Traps, level: 2, school: divination, classes: [cleric, druid, ranger],
     components: [v, s], range: 120, target: any, support: no_combat_effect}
  - {name: Floating Disk, level: 1, school: conjuration, classes: [wizard],
     components: [v, s, m], duration: 1 hour, range: 30, target: any, support: no_combat_effect}
  - {name: Hallucinatory Terrain, level: 4, school: illusion, classes: [bard, druid, warlock, wizard],
     components: [v, s, m], casting_time: 10 minute, duration: 24 hour, range: 300, target: any, support: no_combat_effect}
  - {name: Identify, level: 1, school: divination, classes: [bard, wizard],
     components: [v, s, m], casting_time: 1 minute, range: 5, target: any, support: no_combat_effect}
  - {name: Illusory Script, level: 1, school: illusion, classes: [bard, warlock, wizard],
     components: [s, m], casting_time: 1 minute, duration: 10 day, range: 5, target: any, support: no_combat_effect}
  - {name: Instant Summons, level: 6, school: conjuration, classes: [wizard],
     components: [v, s, m], casting_time: 1 minute, duration: 60 days, range: 5, target: any, support: no_combat_effect}
  - {name: Legend Lore, level: 5, school: divination, classes: [bard, cleric, wizard],
     components: [v, s, m], casting_time: 10 minute, support: no_combat_effect}
  - {name: Locate Animals or Plants, level: 2, school: divination, classes: [bard, druid, ranger],
     components: [v, s, m], support: no_combat_effect}
  - {name: Locate Creature, level: 4, school: divination, classes: [bard, cleric, druid, paladin, ranger, wizard],
     components: [v, s, m], duration: 1 hour, concentration: true, support: no_combat_effect}
  - {name: Locate Object, level: 2, school: divination, classes: [bard, cleric, druid, paladin, ranger, wizard],
     components: [v, s, m], duration: 10 minute, concentration: true, support: no_combat_effect}
  - {name: Magic Mouth, level: 2, school: illusion, classes: [bard, wizard],
     components: [v, s, m], casting_time: 1 minute, duration: 60 days, range: 30, target: any, support: no_combat_effect}
  - {name: Magnificent Mansion, level: 7, school: conjuration, classes: [bard, wizard],
     components: [v, s, m], casting_time: 1 minute, duration: 24 hour, range: 300, target: any, support: no_combat_effect}
  - {name: Major Image, level: 3, school: illusion, classes: [bard, sorcerer, warlock, wizard],
     components: [v, s, m], duration: 10 minute, concentration: true, range: 120, target: any, support: no_combat_effect}
  - {name: Message, level: 0, school: transmutation, classes: [bard, druid, sorcerer, wizard],
     components: [s, m], duration: 1 round, range: 120, target: any, support: no_combat_effect}
  - {name: Minor Illusion, level: 0, school: illusion, classes: [bard, sorcerer, warlock, wizard],
     components: [s, m], duration: 1 minute, range: 30, target: any, support: no_combat_effect}
  - {name: Move Earth, level: 6, school: transmutation, classes: [druid, sorcerer, wizard],
     components: [v, s, m], duration: 2 hour, concentration: true, range: 120, target: any, support: no_combat_effect}
  - {name: Planar Ally, level: 6, school: conjuration, classes: [cleric],
     components: [v, s], casting_time: 10 minute, range: 60, target: any, support: no_combat_effect}
  - {name: Planar Binding, level: 5, school: abjuration, classes: [bard, cleric, druid, warlock, wizard],
     components: [v, s, m], casting_time: 1 hour, duration: 24 hour, range: 60, target: any, support: no_combat_effect}
  - {name: Programmed Illusion, level: 6, school: illusion, classes: [bard, wizard],
     components: [v, s, m], duration: 60 days, range: 120, target: any, support: no_combat_effect}
  - {name: Project Image, level: 7, school: illusion, classes: [bard, wizard],
     components: [v, s, m], duration: 1 day, concentration: true, range: 10000, target: any, support: no_combat_effect}
  - {name: Purify Food and Drink, level: 1, school: transmutation, classes: [cleric, druid, paladin],
     components: [v, s], range: 10, target: any, support: no_combat_effect}
  - {name: Reincarnate, level: 5, school: necromancy, classes: [druid],
     components: [v, s, m], casting_time: 1 hour, range: 5, target: any, support: no_combat_effect}
  - {name: Scrying, level: 5, school: divination, classes: [bard, cleric, druid, warlock, wizard],
     components: [v, s, m], casting_time: 10 minute, duration: 10 minute, concentration: true, support: no_combat_effect}
  - {name: Secret Chest, level: 4, school: conjuration, classes: [wizard],
     components: [v, s, m], duration: 60 days, range: 5, target: any, support: no_combat_effect}
  - {name: Seeming, level: 5, school: illusion, classes: [bard, sorcerer, wizard],
     components: [v, s], duration: 8 hour, range: 30, target: any, support: no_combat_effect}
  - {name: Sending, level: 3, school: divination, classes: [bard, cleric, wizard],
     components: [v, s, m], range: 10000, target: any, support: no_combat_effect}
  - {name: Silent Image, level: 1, school: illusion, classes: [bard, sorcerer, wizard],
     components: [v, s, m], duration: 10 minute, concentration: true, range: 60, target: any, support: no_combat_effect}
  - {name: Speak with Animals, level: 1, school: divination, classes: [bard, druid, ranger, warlock],
     components: [v, s], duration: 10 minute, support: no_combat_effect}
  - {name: Speak with Dead, level: 3, school: necromancy, classes: [bard, cleric, wizard],
     components: [v, s, m], duration: 10 minute, range: 10, target: any, support: no_combat_effect}
  - {name: Telepathic Bond, level: 5, school: divination, classes: [bard, wizard],
     components: [v, s, m], duration: 1 hour, range: 30, target: any, support: no_combat_effect}
  - {name: Teleportation Circle, level: 5, school: conjuration, classes: [bard, sorcerer, warlock, wizard],
     components: [v, m], casting_time: 1 minute, duration: 1 round, range: 10, target: any, support: no_combat_effect}
  - {name: Tongues, level: 3, school: divination, classes: [bard, cleric, sorcerer, warlock, wizard],
     components: [v, m], duration: 1 hour, range: 5, target: any, support: no_combat_effect}
  - {name: Transport via Plants, level: 6, school: conjuration, classes: [druid],
     components: [v, s], duration: 1 minute, range: 10, target: any, support: no_combat_effect}
  - {name: True Resurrection, level: 9, school: necromancy, classes: [cleric, druid],
     components: [v, s, m], casting_time: 1 hour, range: 5, target: any, support: no_combat_effect}
  - {name: Zone of Truth, level: 2, school: enchantment, classes: [bard, cleric, paladin],
     components: [v, s], duration: 10 minute, range: 60, target: any, support: no_combat_effect}
