# A d10 duel in which one side meets the requirements of nearly every ability.
system: d10
creatures:
  adept:
    attributes: {str: 1, sta: 1, agi: 1, int: 1, will: 1}
    proficient: [attack-melee, mystic-arts, knowledge, perception]
    lores: [astral, body, fire, force, mind, negative, positive, water]
    weapon: longsword
    off_hand: dagger
    armour: leather-armour
    strategy: aggressive
  rival:
    attributes: {str: 1, sta: 2, agi: 1}
    proficient: [attack-melee]
    weapon: longsword
    armour: leather-armour
    strategy: aggressive
sides:
  red: [adept]
  blue: [rival]
