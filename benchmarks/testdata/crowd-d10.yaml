system: d10
about: A plain fight, to be played with any number of soldiers a side.
creatures:
  soldier:
    attributes: {str: 1, sta: 1, agi: 1}
    proficient: [attack-melee]
    weapon: longsword
    armour: leather-armour
    strategy: aggressive
sides:
  red: [soldier]
  blue: [soldier]
