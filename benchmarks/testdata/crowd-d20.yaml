system: d20
about: A plain fight, to be played with any number of soldiers a side.
creatures:
  soldier:
    skills: {strength: 2, agility: 1}
    hp: 14
    weapon: {damage: d8}
    armour: d2
    strategy: aggressive
sides:
  red: [soldier]
  blue: [soldier]
