# Level 1 characters of our own. Each spends exactly 20 improvement points, on attributes and six picks.
creatures:
  fighter:
    about: A level 1 character who holds the line with sword, shield and mail.
    pc: true
    level: 1
    attributes: {str: 2, sta: 1, agi: 1}
    proficient: [attack-melee, defence, perception]
    weapon: longsword
    armour: chain-mail
    shield: large-shield
    abilities: [trip, sure-strike, power-attack]
  barbarian:
    about: A level 1 character who rages with a great axe.
    pc: true
    level: 1
    attributes: {str: 2, sta: 2, agi: 1, int: -1, cha: -1}
    proficient: [attack-melee, melee-damage, endurance]
    weapon: great-axe
    armour: leather-armour
    abilities: [rage, sweeping-attack, power-attack]
  rogue:
    about: A level 1 character who makes an opening and then strikes at it.
    pc: true
    level: 1
    attributes: {str: 1, agi: 2, dex: 1}
    proficient: [attack-melee, defence, stealth]
    weapon: short-sword
    armour: leather-armour
    abilities: [sneaky-attack, dirty-fighting, tactical-strike]
  ranger:
    about: A level 1 character with a longbow, who steps back to shoot.
    pc: true
    level: 1
    attributes: {str: 1, agi: 1, dex: 2}
    proficient: [attack-ranged, missile-damage, perception]
    weapon: longbow
    armour: leather-armour
    abilities: [sure-strike, power-attack, fast-attack]
  monk:
    about: A level 1 character who stuns with bare hands.
    pc: true
    level: 1
    attributes: {str: 1, sta: 1, agi: 2}
    proficient: [attack-melee, defence, mobility]
    abilities: [martial-arts, stunning-strike, ki-attack]
  wizard:
    about: A level 1 character who throws fire to 60 feet.
    pc: true
    level: 1
    attributes: {str: -2, sta: 1, int: 2, will: 2}
    proficient: [mystic-arts, mystic-power, concentration]
    lores: [fire]
    abilities: [ranged-spell II]
  priest:
    about: A level 1 character who heals, turns the undead and swings a mace.
    pc: true
    level: 1
    attributes: {str: 1, sta: 1, will: 2}
    proficient: [attack-melee, defence, craft]
    weapon: mace
    armour: chain-mail
    shield: small-shield
    abilities: [heal II, turn-undead]
