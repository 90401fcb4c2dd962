system: d10
about: Two mixed lines of eight, with attack abilities and conditions.
creatures:
  spear:
    attributes: {str: 1, sta: 2, agi: 1}
    proficient: [attack-melee, defence]
    weapon: short-spear
    armour: chain-mail
    abilities: [trip]
  axe:
    attributes: {str: 2, sta: 1}
    proficient: [attack-melee]
    weapon: battle-axe
    armour: leather-armour
    abilities: [power-attack, fast-attack]
  mace:
    extends: spear
    weapon: mace
    abilities: [daze]
sides:
  red: [spear x4, axe x4]
  blue: [axe x4, mace x4]
