creatures:
  giant-rat:
    about: Level 3. A nuisance alone.
    tags: [animal, night-eyed]
    attributes: {body: 1, mind: 1, will: 1}
    skills:
      biting: {level: 2, domain: physical, use: [attack]}
  goblin:
    about: Level 5. Bold in a crowd, and a coward alone.
    tags: [night-eyed]
    attributes: {body: 2, mind: 2, will: 1}
    skills:
      stabbing: {level: 2, domain: physical, device: knife, use: [attack]}
      dodge: {level: 2, domain: physical, device: boots, use: [defend]}
    equipment: [knife, leather-boots]
    bonuses:
      mob-courage: {helps: [attack], helps_if: allies >= 2, hinders: [attack], hinders_if: allies == 0}
  wolf:
    about: Level 7. Presses its attack on wounded prey.
    tags: [animal, night-eyed]
    attributes: {body: 3, mind: 1, will: 2}
    skills:
      biting: {level: 2, domain: physical, use: [attack]}
      dodge: {level: 2, domain: physical, use: [defend]}
    strengths:
      relentless: {helps: [attack], helps_if: target.wounds > 0}
  bandit:
    about: Level 7. A plain fighter.
    attributes: {body: 3, mind: 2, will: 2}
    skills:
      swordsmanship: {level: 2, domain: physical, device: sword, use: [attack, defend]}
    equipment: [iron-sword]
  skeleton:
    about: Level 8. Brittle, but hard to frighten.
    tags: [undead, night-eyed]
    attributes: {body: 3, mind: 1, will: 4}
    skills:
      swordsmanship: {level: 2, domain: physical, device: sword, use: [attack, defend]}
    equipment: [iron-sword]
    strengths: {fearless: [spiritual, defend]}
    weaknesses: {brittle: [physical, defend]}
  giant-spider:
    about: Level 8. Its first bite is poisoned.
    tags: [animal, night-eyed]
    attributes: {body: 4, mind: 2, will: 2}
    skills:
      biting: {level: 3, domain: physical, use: [attack]}
      dodge: {level: 2, domain: physical, use: [defend]}
    abilities: [venom]
  cultist:
    about: Level 9. Attacks Mind, and pays in blood.
    attributes: {body: 3, mind: 4, will: 2}
    skills:
      hexing: {level: 3, domain: magical, device: wand, use: [attack, defend]}
      dodge: {level: 2, domain: physical, use: [defend]}
    equipment: [hazel-wand]
    abilities: [blood-magic]
  ogre:
    about: Level 11. Strong, stupid, and angrier with every wound.
    attributes: {body: 8, mind: 1, will: 2}
    skills:
      smashing: {level: 3, domain: physical, use: [attack]}
    strengths:
      huge: {helps: [physical], hinders: [physical, defend]}
    weaknesses: {dim: [magical]}
    abilities: [fury]
  wraith:
    about: Level 13. Attacks Will, and is hard to hurt with steel.
    tags: [undead, night-eyed]
    attributes: {body: 3, mind: 4, will: 5}
    skills:
      haunting: {level: 3, domain: spiritual, use: [attack, defend]}
      fading: {level: 4, domain: physical, use: [defend]}
    strengths: {insubstantial: [physical, defend]}
    abilities: [creeping-doubt]
  black-knight:
    about: Level 15. A master of the sword, whose best blows disarm.
    attributes: {body: 6, mind: 4, will: 5}
    skills:
      swordsmanship: {level: 4, domain: physical, device: sword, use: [attack, defend]}
      discipline: {level: 2, domain: magical, use: [defend]}
      resolve: {level: 2, domain: spiritual, use: [defend]}
    equipment: [steel-sword]
    benefit: disarming-blow
    abilities: [finishing-move]
  troll:
    about: Level 17. Shrugs off blows, and sweeps two foes at once.
    tags: [night-eyed]
    attributes: {body: 9, mind: 4, will: 4}
    skills:
      smashing: {level: 3, domain: physical, use: [attack]}
      toughness: {level: 2, domain: physical, use: [defend]}
      stubbornness: {level: 2, domain: spiritual, use: [defend]}
    abilities: [thick-hide, sweeping-blow]
  lich:
    about: Level 22. Attacks Mind twice a turn, and turns a spell back.
    tags: [undead, night-eyed]
    attributes: {body: 6, mind: 9, will: 7}
    skills:
      hexing: {level: 4, domain: magical, device: wand, use: [attack, defend]}
      force-shield: {level: 3, domain: physical, use: [defend]}
      resolve: {level: 3, domain: spiritual, use: [defend]}
    equipment: [runed-wand]
    abilities: [mirror-ward, swift]
  dragon:
    about: Level 30. Acts twice a turn, cannot be stunned, and breathes fire on everybody.
    tags: [night-eyed]
    attributes: {body: 12, mind: 9, will: 9}
    skills:
      rending: {level: 4, domain: physical, use: [attack]}
      scales: {level: 3, domain: physical, use: [defend]}
      discipline: {level: 3, domain: magical, use: [defend]}
      resolve: {level: 3, domain: spiritual, use: [defend]}
    strengths: {mighty: [physical, attack]}
    weaknesses: {vain: [spiritual, defend]}
    abilities: [fire-breath, cleave, swift, unshakeable]
