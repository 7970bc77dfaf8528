<?xml version="1.0" encoding="UTF-8"?>
<compendium version="5">
  <item><name>Eel Pot</name></item>
  <monster>
    <name>Weir Mage</name><size>M</size><type>humanoid (elf)</type>
    <ac>12</ac><hp>27 (6d8)</hp><speed>30 ft.</speed><init>5</init><cr>3</cr><passive>14</passive>
    <str>8</str><dex>14</dex><con>10</con><int>16</int><wis>12</wis><cha>10</cha>
    <save>Intelligence +5</save><save>Wis +3</save><resist/>
    <trait><name>Source</name><text>The Fen Book, p. 4</text></trait>
    <trait><name>Spellcasting</name><text>The mage is a 3rd-level spellcaster. Its spellcasting ability is Intelligence (spell save DC 13). The mage has the following spells prepared:</text></trait>
    <action><name>Rod</name><text><![CDATA[Melee Weapon Attack: +4 to hit, reach 5 ft., one target.]]></text>
      <text><i>Hit:</i> 5 (1d6&#43;2) bludgeoning damage.</text><attack>Rod|4|1d6+2</attack><recharge>D5</recharge></action>
    <action><name>Slip (Bonus Action)</name><text>The mage takes the Disengage action.</text></action>
    <action><name>Variant: Eels</name><text>Some mages keep eels.</text></action>
    <action><text>An eel bites whoever comes near.</text></action>
    <legendary><name>Legendary Actions (2/Turn)</name><text>The mage can take 2 legendary actions.</text></legendary>
    <legendary><name>Prod</name><text>The mage makes one Rod attack.</text></legendary>
    <legendary><name>Lair Actions</name></legendary>
    <legendary><text>On initiative count 20, the mage does one of the following:</text><text>• The mage regains 5 hit points.</text></legendary>
    <legendary><name>Regional Effects</name></legendary>
    <legendary><text>• The river runs backward.</text></legendary>
    <spells>Shatter, Fire Bolt, Magic Missile, Shield</spells><slots>4,2,0,0,</slots>
  </monster>
</compendium>
