# The book has no creatures. These are ours, from weak to deadly.
creatures:
  giant-rat:
    about: Vermin, dangerous only in numbers.
    tags: [animal]
    skills: {strength: -2, agility: 1}
    hp: 1
    weapon: {damage: d3, tags: [natural]}
  goblin:
    about: A cowardly skirmisher.
    skills: {strength: -1, agility: 1, toughness: -1}
    hp: 4
    weapon: dagger
  skeleton:
    about: Slow, and makes no attempt to defend itself.
    tags: [mindless, undead]
    skills: {strength: 1, agility: -1, toughness: 3}
    hp: 6
    weapon: spear
    armour: 1
    defence: none
  wolf:
    about: Fights harder once one of its pack is down.
    tags: [animal]
    skills: {strength: 1, agility: 2, toughness: 1, presence: 1}
    hp: 6
    weapon: {damage: d4, tags: [natural]}
    abilities: [vengeance]
  fire-imp:
    about: Throws sparks, and bursts when it dies.
    skills: {strength: -3, agility: 3, presence: 1}
    hp: 4
    weapon: {damage: d4, ranged: true, tags: [natural, fire]}
    abilities: [death-burst]
  bandit:
    about: An ordinary armed human, with its DRs stated.
    drs: {strength: 11, agility: 11, toughness: 12, presence: 12, knowledge: 13}
    hp: 8
    weapon: short-sword
    spare_weapons: [bow]
    armour: leather
  cultist:
    about: A caster that never runs out of spells.
    skills: {strength: -1, presence: 2, knowledge: 1}
    hp: 7
    weapon: dagger
    abilities: [fire-bolt]
  giant-spider:
    about: Its bite sickens.
    tags: [animal]
    skills: {strength: 2, agility: 3}
    hp: 9
    weapon: {damage: d6, tags: [natural]}
    abilities: [venom]
  orc:
    about: A raider whose blows build on each other.
    skills: {strength: 3, toughness: 2, knowledge: -1}
    hp: 12
    weapon: sword
    armour: leather
    abilities: [momentum]
  ghoul:
    about: Two claws that leave bleeding wounds.
    tags: [undead]
    skills: {strength: 2, agility: 2, toughness: 2, knowledge: -3}
    hp: 14
    weapon: {damage: d4, tags: [natural]}
    abilities: [flurry, serrated-edge]
  ogre:
    about: Easy to hit and slow to fall. Its club breaks bones.
    skills: {strength: 5, agility: -2, toughness: 4, presence: -1, knowledge: -3}
    hp: 28
    to_hit_dr: 10
    weapon: {damage: 2d6, tags: [blunt]}
    armour: 1
    defence: dodge
    abilities: [bone-breaker]
  wraith:
    about: Steel does little to it, and facing it costs Psyche.
    tags: [undead]
    skills: {strength: 3, agility: 3, presence: 4, knowledge: 2}
    hp: 18
    weapon: {damage: d8, tags: [natural]}
    abilities: [half-real, life-drain, dread]
  troll:
    about: Two claws, and wounds that close unless they are burnt.
    skills: {strength: 5, agility: -1, toughness: 5, knowledge: -3}
    hp: 36
    weapon: {damage: d8+1, tags: [natural]}
    armour: d2
    defence: dodge
    abilities: [flurry, regeneration]
  dragon:
    about: More than a match for a starting party.
    skills: {strength: 7, agility: 1, toughness: 7, presence: 5, knowledge: 4}
    hp: 60
    to_hit_dr: 14
    weapon: {damage: 2d6+1, tags: [natural]}
    armour: d4
    defence: dodge
    abilities: [flurry, fire-breath, dread]
