# Swallowing a creature, and clinging to one.

swallowing:
  - ["({is} (also )?)?swallowed( whole)?( by @)?(, and ({that}grapple|the grappled condition) ends| and (is )?no longer grappled)?|\
      @ swallows the target, which is no longer grappled",
     [{if: [alive],
       then: [{if: held, then: release},
              {lasting: {effect: swallowed, carried: true, while: {source: {within: 0}}, on_end: [{to: source, do: {count: -1, in: belly}}]}},
              {to: self, do: {effect: belly, stacks: true, count: 1}}]}]]

# Sentences about one that is swallowed.
in_the_belly:
  - ["(while swallowed, {sufferer}|(a )?swallowed (creature|target)s?) <states>", [{amend: {of: swallowed, with: $1}}]]
  - ["it (?=takes)<state>", [{amend: {of: swallowed, with: $1}}]]
  - ["<belly_size>", [{only_if: [$1]}]]
  - ["if a swallowed creature deals <n> or more damage to @ in a single turn, or if @ dies, @ vomits up (the creature|all swallowed creatures)",
     [{amend: {of: swallowed,
               triggers: [{when: deals_damage, if: is_source, do: {count: damage}},
                          {when: turn_end, whose: anyone,
                           do: [{if: {at_least: [count, $1]}, then: {to: source, do: {each_under: swallowed, do: {end_effect: swallowed}}}},
                                {count: {of: count, times: -1}}]}]}}]]
  - ["if @ takes (at least <n> damage|<n> damage or more|<n> or more damage) (on|in) a single turn from ((a )?creature inside (of )?it|(a )?swallowed (creature|target)), \
      {me}:? ({must_save} )?<dc> at the end of (that )?turn or regurgitates? (all swallowed creatures|(that |swallowed )?creature), \
      (each of )?which falls?( prone)? (in a space )?within {n} ft of {me}( (and has|with) the prone condition)?",
     [{amend: {of: swallowed,
               triggers: [{when: deals_damage, if: is_source, do: {count: damage}},
                          {when: turn_end, whose: anyone,
                           do: [{if: {at_least: [count, $1$2$3]}, then: {to: source, do: {with: $4, fail: {each_under: swallowed, do: {run: disgorge}}}}},
                                {count: {of: count, times: -1}}]}]}}]]
  - ["if @ dies, (a |any )?(swallowed )?(creature|target) (is no longer restrained( by (it|@))?|no longer has the restrained condition) \
      and can escape( from)?( the corpse| @)?( by)? (using|spending) <n> ft of (its )?(move|movement), exiting (prone|with the prone condition)",
     [{amend: {of: swallowed,
               on_end: [{if: {source: {not: alive}},
                         then: [{condition: prone}, {effect: crawling-out, triggers: {when: turn_start, do: [{spend_feet: $1}, end]}}]}]}}]]
  - ["if @ takes any damage from (a )?swallowed creature, @ must succeed on <dc> at the end of that turn or regurgitate the creature, which falls prone in a space within {n} ft of @",
     [{amend: {of: swallowed,
               triggers: [{when: deals_damage, if: is_source, do: {count: 1}},
                          {when: turn_end, whose: anyone, if: {at_least: [count, 1]},
                           do: [{count: {of: count, times: -1}}, {to: source, do: {with: $1, fail: {each_under: swallowed, do: {run: disgorge}}}}]}]}}]]
  - ["@ can have any number of creatures swallowed at (once|a time)", [{amend: {of: swallowed}}]]
  - ["(in addition to being grappled, )?the engulfed (target|creature) <states>", [{amend: {of: engulfed, with: $1}}]]
  - ["if @ moves, the engulfed (target|creature) moves with it", [{amend: {of: engulfed}}]]
  - ["@ can (have only one creature engulfed|only engulf one creature) at a time", [{amend: {of: engulfed}}, {feature: {requires: [{not: {anyone: {put_under: engulfed}}}]}}]]
belly_size:
  - ["{me} can (only )?(have|swallow|hold) (only |up to |no more than )?<count> (creatures?|targets?|foes?)( swallowed)? at (a|one) time", {not: {at_least: [{of: count, in: belly}, $1]}}]

attaching:
  - ["(@|it(?= attaches to target)) attaches( itself)? to (the target|it)",
     [{lasting: {effect: attached, clings: true, while: {source: [{under: clinging}, {within: 5}]}}},
      {to: self, do: {effect: clinging, while: {anyone: {put_under: attached}}, modifiers: {rule: no_moving}, actions: {like: detach, cost: free}}}]]

# Sentences about one that it clings to.
while_attached:
  - ["while (@ is )?attached( to {it})?, <attached_terms>", $1]
  - ["instead, (?=at )<state>", [{amend: {of: attached, with: $1}}]]
  - ["(on its turn, )?{me} can detach( itself)? by (spending|using) 5 ft of (its )?(move|movement)( on its turn)?", [{amend: {of: attached}}]]
  - ["({it} or a creature within 5 ft of it|a creature, including the target,) can (detach @ as an action|(use|take)( its| an)? action to detach @)",
     [{amend: {of: attached, escape: 0, helpers: true}}]]
  - ["({it} or a creature within 5 ft of it|a creature, including the target,) can (use|take) (its|an) action to (try to )?detach @(, doing so)? (by succeeding on|with) a( successful)? dc <n> str( [(]athletics[)])? check",
     [{amend: {of: attached, escape: $1, escape_with: athletics, helpers: true}}]]
  - ["if (@ (has|had) advantage( on the attack roll| against the target)?|@ made the attack with advantage), (@|it) attaches to the target's (head|face), and the target is <states> while @ is attached",
     [{go: last_effect}, {if: [had_advantage], then: [{effect: hooded, while: {under: attached}, with: $1}]}]]
  - ["(attached )?@ moves with the target whenever the target moves, requiring none of @'s movement", [{amend: {of: attached}}]]
attached_terms:
  - ["<states>", [{amend: {of: attached, with: $1}}]]
  - ["@ (can't|doesn't) attack", [{feature: {modifiers: [{rule: no_attacks, if: {self: {under: clinging}}}]}}]]
  - ["@ can't make <this>( against other targets)?", [{feature: {requires: [{not: {under: clinging}}], implied: $1}}]]
  - ["<attached_terms>, and <attached_terms>", [$1, $2]]
  - ["it moves with the target whenever the target moves, requiring none of @'s movement", []]
  - ["@ can (make this attack only against the target|attack (only the target|no other creature except the target))(,? (and|but) has advantage on (its |the )attack rolls?)",
     [{feature: {if: [{any: [{put_under: attached}, {self: {not: {under: clinging}}}]}], advantage_if: {put_under: attached}}}]]
  - ["@ can use only (the )?<offers>( and <offers>)?",
     [{feature: {modifiers: [{bars: [{self: {under: clinging}}, {not: {using: [$1, $2, detach]}}]}]}}]]
