# What `gear: typical` gives from each level on: as many items of each rarity as the SRD's table for starting at higher
# levels allows. `weapon` and `armor` are the bonuses of the first weapon and of the armor worn, and `unarmored` is taken
# in place of the armor. Saves say only `typical`, so changing this changes the characters in them.
warrior:
  2: {items: [potion-of-healing]}
  5: {weapon: 1, items: [potion-of-healing]}
  11:
    weapon: 2
    items: [potion-of-healing, potion-of-healing, potion-of-healing-greater, cloak-of-protection, stone-of-good-luck]
  17:
    weapon: 3
    armor: 1
    unarmored: [bracers-of-defense]
    items: [potion-of-healing, potion-of-healing, potion-of-healing-greater, potion-of-healing-greater,
            cloak-of-protection, boots-of-elvenkind, potion-of-healing-superior, ring-of-protection]
caster:
  2: {items: [potion-of-healing]}
  5: {items: [potion-of-healing, cloak-of-protection]}
  11:
    items: [potion-of-healing, potion-of-healing, potion-of-healing-greater, cloak-of-protection, wand-of-the-war-mage-1,
            ring-of-protection]
  17:
    items: [potion-of-healing, potion-of-healing, potion-of-healing-greater, potion-of-healing-greater,
            cloak-of-protection, boots-of-elvenkind, potion-of-healing-superior, potion-of-healing-superior,
            ring-of-protection, wand-of-the-war-mage-3]
