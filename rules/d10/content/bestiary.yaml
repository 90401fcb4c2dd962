# The book has no bestiary. These are ours, from weak to deadly: each beats the one before it more often than not.
# Each has the least level whose improvement points pay for it.
creatures:
  giant-rat:
    about: Vermin, dangerous only in numbers.
    level: 0
    tags: [animal]
    weight: 15
    attributes: {sta: -1, agi: 1, int: -2, cha: -2}
    abilities: [small-size, natural-attack, darkvision]
  goblin-sneak:
    about: Small and quick, with a short sword.
    level: 0
    weight: 50
    attributes: {agi: 1, cha: -1}
    proficient: [stealth]
    weapon: short-sword
    abilities: [small-size, sneaky-attack, darkvision]
  skeleton:
    about: Mindless undead with a rusty spear.
    level: 0
    weight: 30
    attributes: {sta: -1, int: -2, cha: -2}
    weapon: short-spear
    abilities: [undead]
  brigand:
    about: A robber with an axe and a leather coat.
    level: 0
    attributes: {str: 1, sta: 1}
    proficient: [attack-melee]
    weapon: hand-axe
    armour: leather-armour
  giant-spider:
    about: Its bite is poisonous.
    level: 1
    tags: [animal]
    attributes: {str: 1, sta: 1, agi: 2, int: -2, cha: -2}
    proficient: [attack-melee, stealth]
    abilities: [natural-attack II, natural-armour, poisonous-attacks II, darkvision]
  orc-reaver:
    about: Charges with a battle axe.
    level: 1
    weight: 220
    attributes: {str: 2, sta: 2, agi: 1, int: -1, cha: -1}
    proficient: [attack-melee]
    weapon: battle-axe
    armour: leather-armour
    abilities: [powerful-charge, power-attack, darkvision]
  ogre:
    about: Large and clumsy, with a great club and a long reach.
    level: 2
    weight: 650
    attributes: {str: 3, sta: 3, agi: 1, int: -2, cha: -2}
    proficient: [attack-melee, endurance]
    weapon: great-club
    abilities: [large-size, natural-armour, knockdown, sweeping-attack]
  black-knight:
    about: A master of the sword, in plate.
    level: 5
    weight: 240
    attributes: {str: 2, sta: 3, agi: 2, will: 1}
    proficient: [attack-melee, defence, melee-damage, perception]
    weapon: longsword
    armour: plate-mail
    shield: small-shield
    abilities: [sure-strike, power-attack, parry-stance]
  troll:
    about: It regains 1 Stamina a round, and only fire or acid can kill it.
    level: 9
    weight: 500
    attributes: {str: 4, sta: 4, agi: 3, int: -2, cha: -2}
    proficient: [attack-melee, melee-damage, endurance]
    abilities: [large-size, natural-attack III, natural-armour, regenerate III, fast-attack]
  stone-giant:
    about: Huge, with a hide that turns most blows.
    level: 11
    weight: 4000
    attributes: {str: 5, sta: 5, agi: 4, int: -1}
    proficient: [attack-melee, melee-damage, endurance]
    weapon: great-club
    abilities: [large-size II, natural-armour III, knockdown, sweeping-attack II]
  vampire:
    about: Undead, fast and hard to hit. It dazes, then strikes again.
    level: 21
    attributes: {str: 4, sta: 4, agi: 4, int: 2, will: 3, cha: 3}
    proficient: [attack-melee, defence, melee-damage, perception, stealth]
    abilities: [undead, evil, natural-attack IV, natural-armour, regenerate III, daze, fast-attack, darkvision III]
  dragon:
    about: Huge and terrifying. It fights on the ground, and breathes fire on a crowd.
    level: 25
    weight: 9000
    attributes: {str: 6, sta: 6, agi: 5, int: 2, will: 4, cha: 2}
    proficient: [attack-melee, defence, melee-damage, perception]
    abilities:
      - large-size II
      - natural-attack V
      - natural-armour III
      - fear-aura II
      - immune-to-fear
      - sweeping-attack II
      - fast-attack
      - scorching-breath: {amount: 2}
