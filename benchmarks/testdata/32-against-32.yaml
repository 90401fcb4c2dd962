system: d10
about: Two full armies that shoot and close from 120 feet.
distance: 120
creatures:
  soldier:
    attributes: {str: 1, sta: 1}
    proficient: [attack-melee]
    weapon: longsword
    armour: chain-mail
  archer:
    attributes: {dex: 1, agi: 1}
    proficient: [attack-ranged]
    weapon: short-bow
sides:
  red: [soldier x24, archer x8]
  blue: [archer x8, soldier x24]
