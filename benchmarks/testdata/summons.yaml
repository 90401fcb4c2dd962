system: d10
about: Two summoners call elementals against a pack.
distance: 40
creatures:
  summoner: {extends: wizard, lores: [fire, positive], abilities: [call-elemental II, greater-bless, ranged-spell]}
sides:
  red: [summoner x2]
  blue: [wolf x2, orc-reaver]
