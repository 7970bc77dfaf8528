# What cannot matter in a fight. No pattern here may pass over a word of the rules, so each uses {colour} at most.

idle:
  # It comes back after the fight is over.
  - ["if (@ dies( (outside|in) {colour})?|it dies|destroyed), (its body (disappears|dissolves|turns)( (in|into|to) {colour})?, and )?\
      {me} (gains a new body|returns to life|revives|reforms) (instantly|in {dice} (days|hours))( if its {word} is intact| if it has a {plain}( {plain})?)?\
      (, (reviving with|regaining) all its hp( somewhere)?( (in|on) {colour})?)?(?<!instantly)(?<!instantly[,] reviving with all its hp)", true]
  - ["if (@|it) dies, {me} returns to life in {dice} days( and regains all its hp|, regaining all its hp and becoming active again)( unless (a wish spell|dispel evil and good) is cast on its remains)?", true]
  - ["only a wish spell can prevent this trait from functioning", true]
  - ["the new body appears (in an unoccupied space )?within ({n} ft of )?({my} )?{colour}", true]
  - ["@ can communicate simple (concepts|ideas) (to|with) {topic}( and {topic})?( when it speaks in (@|{word}))?", true]
  - ["using telepathy, @ can communicate with any other (@|{topic}) within {n} ft of {me}", true]
  - ["(if|when) @ dies, (it|its body) (disintegrates|dissolves|crumbles) into (dust|ash), leaving behind (its weapons and )?anything( else)? it was (wearing or )?carrying", true]
  - ["@ dies if it spends more than {n} hours in (direct )?sunlight", true]
  - ["@ is immune to any effect that would sense its emotions or read its thoughts, (as well as|and) to (all )?divination spells", true]
  - ["while @ is on the same plane of existence as its master, it can convey what it senses to its master, and the two can communicate telepathically with each other", true]
  - ["if @ is destroyed, it regains all its hp in {n} hours unless holy water is sprinkled on its remains( or {topic} and good spell is cast on it)?", true]

  # Speech and knowledge.
  - ["@ (can )?(communicate( telepathically)?|speak|converse) with ({topic}( and {plain})?|(any|all) (living )?creatures?)( within {n} ft( of {me})?)?( as if( it)? shared (a )?(common )?language)?(, using a limited telepathy)?", true]
  - ["@ can (mimic|imitate) (?=.*(sound|voice|speech|noise|call|cries|song))(any )?{topic}( and {topic})?( it has heard)?(, (such as|including) {colour})?", true]
  - ["@ can perfectly recall any path it has travell?ed", true]
  - ["a (creature that hears (these |the )(sounds|voice)|hearer) can (tell|discern) (it|the sounds) (is|are) (an )?imitations?( only)? with (a )?successful dc {n} wis [(]insight[)] check", true]
  - ["@ (knows (if|when) it hears a lie|automatically detects lies|can't lie)", true]
  - ["@ (can )?(transmits?|communicate) simple (messages and images|ideas, emotions, and images telepathically) (to|with) any creature (within {n} ft of it|that touches it and) that can understand a language", true]
  - ["this( form of)? telepathy doesn't allow the receiving creature to (telepathically respond|respond telepathically)", true]
  - ["@ radiates an? (lawful|chaotic|good|evil)( and (good|evil))? aura", true]
  - ["@ knows the alignment(, if any,)? of (each|any) creature within {n} ft( of it)?( that it can see)?", true]
  - ["@ (is )?immune to (divination and to )?any effect (that would|to) sense its emotions or read its thoughts(, as well as any divination spell (that )?it refuses)?", true]
  - ["(wis [(]insight[)]|insight) checks made to (ascertain|determine) {my} intentions( or sincerity)? (are made with|have) disadvantage", true]
  - ["(without @'s permission, no spell|no magic) can observe @ remotely or detect its thoughts(, creature type, or alignment| without its permission)", true]
  - ["@ has (dis)?advantage on ({ability} [(]{peaceful_skill}[)]|{peaceful_skill}) checks( (made )?to (know|recall|track|find|pass|determine)( (about|spells?|and(?= [a-z]+ magic)|{plain}|@))+| (?!as well|plus|along){colour})?", true]

  # Daily life.
  - ["@ (counts as|is considered( to be)?) (a )?({size}|one size larger)( {word})? (for the purposes? of determining|when (calculating|determining)) its carrying capacity", true]
  - ["(@|{word}) (doesn't (require|need)|requires no) {need}(,? (or |and )?{need})*", true]
  - ["@ is immune to (all )?diseases?", true]
  - ["(while|when) (@ sleeps, at least one of its heads is|some of @'s heads are asleep, others are) awake", true]

  # A scenario says who is surprised.
  - ["((while|when) )?({me} (remains|is) )?motionless( and ({plain}|prone)| (in|on|within) {colour})?[,:]? ({me} is )?indistinguishable from (an? )?({plain} |@'?s? |and |dying )*({plain}|@'?s?|corpse)", true]

  # What the stat block's numbers hold already.
  - ["(a melee weapon deals one extra die of its damage when @ hits with it|\
      when {me} hits with (any|a metal melee|a melee|an?|its) {word}( attack)?, ((it|the {word}) )?deals (an )?extra {dice}( {type}( damage)?,?( or)?)+|\
      {my} weapon attacks deal an extra {dice}( {type})? damage) [(](already )?included( in (the |its )attacks?| below)?[)](, @'s choice)?", true]
  - ["(while @ is (conscious and )?wearing no armor and wielding no shield, )?(@ adds its {ability} modifier to its ac|it adds its {ability} modifier to its ac|\
      {my} ac includes its {ability} modifier)( [(](already )?included( above| in (its |the )ac)?[)])?(?<=modifier|[)])", true]
  - ["@ can't be tracked (by nonmagical means|except by magical means)|@ leaves (behind )?no tracks", true]
  - ["@ knows if a creature within {n} ft of it is (good|evil)-aligned or not", true]
  - ["if @ dies in {colour}, it revives with all its hp in {dice} days unless it is killed by a creature under the effects of a bless spell or its remains are sprinkled with holy water", true]
  - ["@ can pinpoint(, by scent,)? the location of (ferrous metal|precious metals and stones(, such as coins and gems,)?) within {n} ft of {me}", true]
  - ["@'s thoughts can't be read by any means, and other creatures can communicate with it telepathically only if it allows it", true]
  - ["if a creature @ can see communicates telepathically with @, @ learns the creature's greatest desires", true]
  - ["while @ is on the same plane of existence as its master, the two of it can communicate telepathically with each other", true]
  - ["when @ finishes a long rest, it can shape-shift into an? {word}, using that stat block instead of this one", true]
  - ["@ can't wear or carry anything", true]
  - ["@ has advantage on saves against (contracting )?diseases?", true]
  - ["@ suffers no harmful effects from high altitudes?", true]
  - ["@ can subsist on only a {word} of water and a {word} of food per day", true]
  - ["@ is infused with elemental power, and it requires only half (amount of )?air, food, and drink that a typical ({word}|@) (of|if) its size needs", true]
  - ["the heart is a tiny object that has ac {n}, hp {n}, and immunity to all damage except fire", true]
  - ["while @ and its {word} master are on the same plane of existence, (@|{word}) can communicate with @ telepathically, and (@|{word}) can perceive through @'s senses", true]
  - ["@ can (use|add) {ability} instead of {ability} when making {ability} [(]{peaceful_skill}[)] checks|@ makes {peaceful_skill} checks with (dis)?advantage", true]
  - ["(if it has an? {colour}, |if its heart is intact, )?a destroyed @ gains a new body in {dice} (days|hours)( if its heart is intact)?, regaining all its hp( and becoming active again)?", true]
  - ["if (it dies|destroyed), (an? )?@ (gains a new body|rises again) in {dice} (days|hours)(, regaining all its hp( and becoming active again)?)?", true]
  - ["the new body (appears|forms) within {n} ft of ({my} )?{colour}|this trait can be removed with a wish spell", true]
  - ["(if|when) (@|an? {word}) dies, its body( and equipment)? (disintegrates?|dissolves?|crumbles?|melts?) (in|into|to) {things}(, leaving behind only the equipment (@|{word}) was wearing or carrying)?", true]
  - ["while (traveling|flying) (in|between) (the )?(@|void|stars), @ glides on solar winds, {things}", true]
  - ["(an? )?(@|{word}) knows the alignment(, if any,)? of (each|any) creature within {n} ft( of it)?( that it can see)?|@ radiates either an evil or good aura", true]
  - ["@ (can )?(communicate simple ideas, emotions, and images telepathically (to|with) any creature within {n} ft of it|perfectly recall any route it has travell?ed)", true]
  - ["@ is immune to scrying and to any effect that would sense its emotions, read its thoughts, or detect its location", true]
  - ["@ senses magic within {n} ft of {me}( at will)?|this( trait)? otherwise works like the detect magic spell but isn't itself magical", true]
  - ["when one of @'s heads is asleep, (its |the )(other head|other|others) (is|are) awake", true]
  - ["(@|{word}( {word})?) can push, drag, or lift weight in pounds equal to {word} times its carrying capacity", true]
  - ["@ understands any written language it can see, provided it is touching the surface on which the words are written|@ can speak with and understand {topic}( and {plain})?", true]
  - ["@ can pinpoint(, by scent,)? the location of (metals?|gold|gems|water|carrion|corpses) within {n} ft of {me}", true]
  - ["while ({me} remains motionless( and (isn't flying|isn't @|prone in {colour} terrain)| without its {plain} {plain})?|@ is scattered|@ hovers motionlessly), it is indistinguishable from {things}( or {things})?", true]
  - ["(@|{word})'s ac equals 10 [+] its dex modifier [+] its {ability} modifier", true]
  - ["{my} skin is thick and tough,? granting it a [+]{n} bonus to ac [(]already factored into its ac[)]", true]
  - ["a (melee or ranged weapon|weapon that deals {type} damage|manufactured weapon, such as a sword or bow,) deals one extra die of its damage when @ hits with it [(]included in the attack[)]|\
      any metal melee weapon @ wields deals an extra {dice} {type} damage on a hit [(]included in the attack[)]|when it hits with any weapon, the weapon deals [+] ?{dice} {type} [(]included below[)]", true]
  - ["@'s psionic abilities are considered both magical and psionic|this trait is granted by {colour}|@ leaves {plain} {plain}prints", true]
  - ["@ is proficient with {plain} tools and doubles its proficiency bonus for any ability check it makes with {plain} tools", true]
  - ["@ can (telepathically communicate|communicate telepathically) with (a charmed creature|any creature it has charmed|any creature in its space)( (over|at) any distance(, even on a different plane of existence| and across different planes)?)?", true]
  - ["while @ is on the same plane of existence as its master, it can convey what it senses to its master, and the two can communicate telepathically", true]
  - ["@ has advantage on (wis [(]survival[)]|survival) checks( {colour})?|@ can move stealthily while traveling at a normal pace", true]
