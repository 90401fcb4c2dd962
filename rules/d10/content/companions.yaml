# The book gives no figures for animals or elementals. These are ours, each within the points of its level.
creatures:
  hound:
    about: A level 1 animal.
    level: 1
    tags: [animal]
    weight: 70
    attributes: {str: 0, sta: 1, agi: 1, dex: -2, int: -2, will: 1, cha: -1}
    proficient: [attack-melee, perception]
    abilities: [natural-attack, great-speed II]
  wolf:
    about: A level 2 animal.
    level: 2
    tags: [animal]
    weight: 110
    attributes: {str: 1, sta: 1, agi: 2, dex: -2, int: -2, will: 1, cha: -1}
    proficient: [attack-melee, perception, stealth]
    abilities: [natural-attack II, great-speed II, trip]
  bear:
    about: A level 3 animal.
    level: 3
    tags: [animal]
    weight: 600
    attributes: {str: 3, sta: 2, agi: 1, dex: -2, int: -2, cha: -1}
    proficient: [attack-melee, perception, endurance]
    abilities: [large-size, natural-attack III, natural-armour]
  familiar-cat:
    about: A level 1 animal that fights only once it has been attacked.
    level: 1
    tags: [animal]
    weight: 10
    attributes: {str: -1, agi: 2, dex: -1, int: -2, will: 1}
    proficient: [attack-melee, stealth]
    abilities: [small-size, natural-attack, darkvision, timid]
    strategy: retaliate
  familiar-lynx:
    about: A clever level 2 animal that fights only once it has been attacked.
    level: 2
    tags: [animal]
    weight: 45
    attributes: {str: 1, sta: 1, agi: 2, dex: -1, int: -1, will: 1}
    proficient: [attack-melee, stealth, perception]
    abilities: [natural-attack II, darkvision, timid]
    strategy: retaliate
  least-elemental:
    about: A level 1 elemental.
    level: 1
    tags: [elemental]
    attributes: {str: 2, sta: 1, agi: 1, int: -2, cha: -2}
    proficient: [attack-melee, endurance]
    abilities: [natural-attack II, natural-armour]
  lesser-elemental:
    about: A level 2 elemental.
    extends: least-elemental
    level: 2
    attributes: {sta: 2}
    proficient: [attack-melee, endurance, perception]
    abilities: [natural-attack III, natural-armour II]
  elemental:
    about: A level 3 elemental.
    extends: lesser-elemental
    level: 3
    attributes: {agi: 2}
    abilities: [natural-attack III, natural-armour III]
  greater-elemental:
    about: A level 4 elemental.
    extends: elemental
    level: 4
    weight: 600
    attributes: {str: 3}
    abilities: [natural-attack IV, natural-armour III]
