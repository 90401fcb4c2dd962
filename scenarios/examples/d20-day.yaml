system: d20
about: A day in the barrows, a night's sleep, and then the ogre. Do the party's spells and Luck last?
party: [fighter, ranger, wizard, priest]
day:
  - {name: gate, foes: [goblin x4]}
  - short-rest
  - {name: crypt, foes: [skeleton x3, ghoul]}
  - long-rest
  - {name: hall, foes: [ogre, orc]}
expect:
  - {metric: win_rate, side: party, min: 45%, max: 88%}
  - {metric: win_rate, side: gate, max: 5%}
