# The book has no classes and no way to make a character. Each of these keeps its limits, with skills that add up to +5.
creatures:
  fighter:
    about: Holds the line, and takes blows meant for others.
    pc: true
    skills: {strength: 3, agility: 0, toughness: 2, presence: 0, knowledge: 0}
    hp: 12
    psyche: 8
    luck: 2
    weapon: sword
    armour: mail
    items: [shield]
    defence: block
    abilities: [bodyguard, shield-bash]
  berserker:
    about: Hits hard, and harder when hurt.
    pc: true
    skills: {strength: 4, agility: 1, toughness: 3, presence: -1, knowledge: -2}
    class_caps: {knowledge: 0}
    hp: 14
    psyche: 6
    luck: 1
    weapon: great-axe
    abilities: [fury, cleave]
  ranger:
    about: An archer with an eye for a weak spot.
    pc: true
    skills: {strength: 0, agility: 3, toughness: 1, presence: 1, knowledge: 0}
    class_skills:
      tracking: {score: 4, replaces: presence}
    hp: 10
    psyche: 8
    luck: 2
    weapon: longbow
    spare_weapons: [dagger]
    armour: leather
    abilities: [keen-eye, dogged]
  rogue:
    about: Quick, lucky, and better with a blade than its Strength says.
    pc: true
    skills: {strength: -1, agility: 4, toughness: 0, presence: 1, knowledge: 1}
    class_caps: {strength: 2}
    class_skills:
      knife-work: {score: 3, replaces: strength, for: [blade]}
      lockpicking: {score: 5, replaces: agility}
    hp: 8
    psyche: 8
    luck: 4
    weapon: short-sword
    armour: leather
    abilities: [first-cut, riposte]
  wizard:
    about: Frail, with spells that pass armour and defence.
    pc: true
    skills: {strength: -2, agility: 1, toughness: -1, presence: 4, knowledge: 3}
    class_caps: {strength: 0}
    hp: 7
    psyche: 10
    luck: 2
    weapon: sling
    items: [spell-focus]
    abilities: [fire-bolt, hailstorm]
  priest:
    about: Mends bodies and minds.
    pc: true
    skills: {strength: 1, agility: -1, toughness: 1, presence: 3, knowledge: 1}
    hp: 10
    psyche: 12
    luck: 2
    weapon: mace
    armour: mail
    abilities: [mend, soothe]
