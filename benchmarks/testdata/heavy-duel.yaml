system: d10
about: A duel in which each side has many abilities, and chooses among them.
creatures:
  veteran:
    attributes: {str: 2, sta: 2, agi: 1}
    proficient: [attack-melee, defence]
    weapon: longsword
    armour: chain-mail
    abilities: [sure-strike II, daze II, power-attack, fast-attack, rage]
  cutthroat:
    attributes: {str: 1, sta: 2, agi: 2}
    proficient: [attack-melee, defence]
    weapon: short-sword
    armour: leather-armour
    abilities: [sneaky-attack, tactical-strike, trip, defensive-stance, poisonous-attacks II, regenerate III, luck]
sides:
  red: [veteran]
  blue: [cutthroat]
