# Five attack abilities in a d10 duel.
system: d10
creatures:
  veteran:
    attributes: {str: 1, sta: 1, agi: 1}
    proficient: [attack-melee]
    weapon: longsword
    armour: leather-armour
    abilities: [sure-strike, daze II, power-attack, fast-attack, defensive-stance]
    strategy: aggressive
  champion:
    attributes: {str: 2, sta: 1, agi: 1}
    proficient: [attack-melee, defence]
    weapon: longsword
    armour: leather-armour
    strategy: aggressive
sides:
  red: [veteran]
  blue: [champion]
