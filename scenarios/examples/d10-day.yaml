system: d10
about: Can four starting characters fight their way to the ogres' cave, and still have enough left for what lives in it?
party: [fighter, rogue, wizard, priest]
day:
  - {name: ambush, foes: [goblin-sneak x3], distance: 30, first: foes}
  - short-rest
  - {name: toll bridge, foes: [brigand x3]}
  - short-rest
  - {name: cave, foes: [ogre x2, orc-reaver]}
  - long-rest
expect:
  - {metric: win_rate, side: party, min: 25%, max: 75%}
  - {metric: win_rate, side: ambush, max: 5%}
