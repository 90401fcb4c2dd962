# Each document is a scenario. Every creature of red plays the strategy under test, and every one of blue aggressive.
name: plain fighter
system: d10
sides: {red: [fighter], blue: [orc-reaver]}
---
name: barbarian against heavy armour
system: d10
sides: {red: [barbarian], blue: [fighter]}
---
name: barbarian in a crowd
system: d10
sides: {red: [barbarian], blue: [goblin-sneak x3]}
---
name: rager with a light blade
system: d10
creatures:
  rager: {attributes: {str: 1, sta: 3}, weapon: short-sword, armour: plate-mail, abilities: [rage II]}
  guard: {attributes: {sta: 2, agi: 1}, proficient: [attack-melee, defence], weapon: mace, armour: chain-mail}
sides: {red: [rager], blue: [guard]}
---
name: rogue
system: d10
sides: {red: [rogue], blue: [giant-spider]}
---
name: ranger at 60 feet
system: d10
distance: 60
sides: {red: [ranger], blue: [orc-reaver]}
---
name: monk
system: d10
sides: {red: [monk], blue: [brigand]}
---
name: wizard at 30 feet
system: d10
distance: 30
sides: {red: [wizard], blue: [brigand]}
---
name: priest against the undead
system: d10
sides: {red: [priest], blue: [skeleton x2]}
---
name: fire among friends
system: d10
creatures:
  pyromancer: {extends: wizard, abilities: [area II, line-attack, ranged-spell]}
sides: {red: [brigand, pyromancer, brigand], blue: [brigand x3]}
---
name: summoner
system: d10
distance: 40
creatures:
  summoner: {extends: wizard, lores: [fire, positive], abilities: [call-elemental II, greater-bless, elemental-weapon]}
sides: {red: [summoner], blue: [orc-reaver]}
---
name: blood price
system: d10
creatures:
  zealot: {extends: brigand, attributes: {sta: 2}, abilities: [blood-price, steel-yourself, chaos-bolt]}
sides: {red: [zealot], blue: [orc-reaver]}
---
name: fighter and priest
system: d10
sides: {red: [fighter, priest], blue: [ogre, brigand]}
---
name: berserker
system: d20
sides: {red: [berserker], blue: [orc]}
---
name: wizard
system: d20
sides: {red: [wizard], blue: [goblin x2]}
---
name: priest
system: d20
sides: {red: [priest], blue: [giant-spider]}
---
name: reckless duellist
system: d20
creatures:
  duellist: {extends: orc, abilities: [reckless-swing, blood-price, second-wind]}
sides: {red: [duellist], blue: [ghoul]}
---
name: warlock
system: d20
creatures:
  warlock: {extends: wizard, hp: 14, abilities: [forbidden-word, wild-surge, mirror-ward, stone-skin, jinx]}
sides: {red: [warlock], blue: [ogre]}
---
name: party of three
system: d20
sides: {red: [fighter, wizard, priest], blue: [troll]}
---
name: dragon
system: d20
creatures:
  hero: {extends: berserker, hp: 30}
sides: {red: [dragon], blue: [hero x4]}
---
name: orator
system: domain
sides: {red: [orator], blue: [black-knight]}
---
name: priest
system: domain
sides: {red: [priest], blue: [wraith]}
---
name: blood mage
system: domain
creatures:
  blood-mage: {extends: mage, abilities: [blood-magic, wild-magic, stoneskin]}
sides: {red: [blood-mage], blue: [black-knight]}
---
name: overreaching warrior
system: domain
creatures:
  champion: {extends: warrior, abilities: [overreach, finishing-move, sweeping-blow]}
sides: {red: [champion], blue: [giant-spider, wolf]}
---
name: warrior and priest
system: domain
sides: {red: [warrior, priest], blue: [troll, cultist]}
