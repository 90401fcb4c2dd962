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
    strategy: hold-the-line
  barbarian:
    about: A level 1 character who rages with a great axe.
    pc: true
    level: 1
    attributes: {str: 2, sta: 2, agi: 1, int: -1, cha: -1}
    proficient: [attack-melee, melee-damage, endurance]
    weapon: great-axe
    armour: leather-armour
    abilities: [rage, sweeping-attack, power-attack]
    strategy: see-red
  rogue:
    about: A level 1 character who makes an opening and then strikes at it.
    pc: true
    level: 1
    attributes: {str: 1, agi: 2, dex: 1}
    proficient: [attack-melee, defence, stealth]
    weapon: short-sword
    armour: leather-armour
    abilities: [sneaky-attack, dirty-fighting, tactical-strike]
    strategy: find-an-opening
  ranger:
    about: A level 1 character with a longbow, who steps back to shoot.
    pc: true
    level: 1
    attributes: {str: 1, agi: 1, dex: 2}
    proficient: [attack-ranged, missile-damage, perception]
    weapon: longbow
    armour: leather-armour
    abilities: [sure-strike, power-attack, fast-attack]
    strategy: keep-away
  monk:
    about: A level 1 character who stuns with bare hands.
    pc: true
    level: 1
    attributes: {str: 1, sta: 1, agi: 2}
    proficient: [attack-melee, defence, mobility]
    abilities: [martial-arts, stunning-strike, ki-attack]
    strategy: stun-the-strongest
  wizard:
    about: A level 1 character who throws fire to 60 feet.
    pc: true
    level: 1
    attributes: {str: -2, sta: 1, int: 2, will: 2}
    proficient: [mystic-arts, mystic-power, concentration]
    lores: [fire]
    abilities: [ranged-spell II]
    strategy: keep-away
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
    strategy: tend-the-flock

strategies:
  hold-the-line:
    - {do: stand}
    - {do: parry, if: actions_left == 1 and self.health <= 2 and adjacent_enemies > 0}
  see-red:
    - {do: stand}
    - {do: rage, if: actions_left == 2 and adjacent_enemies > 0 and self.wounds > 0}
  find-an-opening:
    - {do: stand}
    - {do: attack, with: [sneaky-attack, dirty-fighting]}
  keep-away:
    - {do: stand}
    - {do: retreat, if: actions_left == 2 and adjacent_enemies > 0 and allies > 0}
  stun-the-strongest:
    - {do: stand}
    - {do: attack, target: strongest, with: [stunning-strike, ki-attack]}
  tend-the-flock:
    - {do: stand}
    - {do: heal, if: target.health <= 2}
    - {do: turn-undead}
