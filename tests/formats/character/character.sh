#!/bin/bash
# `fray character` with flags: the sheet, the file that it writes, and the rules that it holds to.
. tests/checks.bash
exec </dev/null

# The file builds the character that was printed.
round_trip() {
    "$fray" character --name Ada "$@" --out "$scratch/ada.yaml" >"$scratch/made" 2>/dev/null &&
        "$fray" show ada --scenario "$scratch/fight.yaml" >"$scratch/read" &&
        diff <(sort "$scratch/made") <(sort "$scratch/read")
    local same=$?
    rm -f "$scratch/ada.yaml"
    return $same
}
printf 'include: [ada.yaml]\nsides: [[{creature: ada}], [{creature: ogre}]]\n' >"$scratch/fight.yaml"

check "the sheet says where AC comes from" says 0 "AC 19 = 14 from Breastplate + 2 from dex + 3 from a Shield" \
    character --class cleric --level 7 --abilities dex=16 --shield 1
check "and Hit Points" says 0 "HP 52 = 8 at level 1 + 6 x 5 as a Cleric + 7 x 2 from con" \
    character --class cleric --level 7
check "and the spell DC" says 0 "DC 15 = 8 + 3 proficiency + 4 from wis" character --class cleric --level 7
check "a magic weapon adds to the attack" says 0 "Greatsword: melee +8" \
    character --class fighter --level 5 --weapons "greatsword +1,javelin"
check "classes add their caster levels" says 0 "Slots from level 1: 4, 3, 2" character --class cleric=2,druid=3
check "a choice is taken" says 0 "land: [polar]" character --class druid --level 3 --choice land=polar

for class in barbarian bard cleric druid fighter monk paladin ranger rogue sorcerer warlock wizard; do
    for level in 1 7 20; do
        check "the file of a $class of level $level reads back the same" round_trip --class $class --level $level
    done
done
check "and one with choices of its own" round_trip --class fighter=2,wizard=3 --species elf --shield 2 \
    --armor "chain-mail +1" --weapons "longsword +1" --items potion-of-healing,potion-of-healing --spells shield,light

echo "my notes" >"$scratch/notes.yaml"
"$fray" character --class monk --out "$scratch/notes.yaml" >/dev/null 2>&1
check "a file that is there is kept" grep -qx "my notes" "$scratch/notes.yaml"

check "an unknown class gets a hint" says 2 'did you mean "Cleric"' character --class clerik
check "a level is 1 to 20" says 2 "1 to 20" character --class bard --level 21
check "an unknown option lists the real ones" says 2 "protector, thaumaturge" \
    character --class cleric --choice divine-order=knight
check "a spell must be of a level that it can prepare" says 2 "up to level 1" character --class wizard --spells fireball
check "override allows it" says 0 "Fireball" character --class wizard --spells fireball --override
check "a Scholar's Expertise is in a field of study" says 2 "insight is not among the skills" \
    character --class wizard --level 2 --skills insight,medicine --expertise insight
check "such as Medicine" says 0 "medicine +5" \
    character --class wizard --level 2 --skills insight,medicine --expertise medicine
check "a Barbarian masters only Melee weapons" says 2 "only Melee" character --class barbarian --masteries longbow
check "unless another class gives more" says 0 "with slow" \
    character --class barbarian=1,fighter=1 --weapons longbow --masteries longbow
check "an item can need a class" says 2 "only a bard, cleric or druid" character --class wizard --items staff-of-healing
check "which one of its classes can meet" says 0 "Staff of Healing" \
    character --class wizard=1,cleric=1 --items staff-of-healing
check "an item can need a spellcaster" says 2 "only a spellcaster" character --class fighter --items wand-of-web
check "which a feat can make it" says 0 "Wand of Web" character --class fighter --background sage --items wand-of-web

"$fray" character --name Ada --class rogue --level 3 --subclass custom=Assassin --out "$scratch/ada.yaml" >/dev/null 2>&1
check "a custom subclass fights, and the report names it" says 0 "Assassin" sim "$scratch/fight.yaml" --trials 5

[ "$failures" = 0 ]
