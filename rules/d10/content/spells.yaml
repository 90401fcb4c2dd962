abilities:
  astral-step:
    about: Unseen for a round; at rank II, gone from the field for a round.
    kind: spell
    ranks: 2
    uses: 1 per encounter
    requires: {Astral lore: lore.astral}
    rules:
      - {if: rank == 1, apply: {status: invisible, to: self, for: 1 round}}
      - {if: rank == 2, apply: {to: self, for: 1 round, grant: [absent, cannot-act]}}
  call-elemental:
    about: An elemental of its rank's level fights for 3, 4, 5 or 5 rounds. Twice a day at rank IV.
    kind: spell
    ranks: 4
    uses: [1 per day, 1 per day, 1 per day, 2 per day]
    requires: {an elemental lore: lore.elemental}
    params: {called: [least-elemental, lesser-elemental, elemental, greater-elemental], length: [3, 4, 5, 5]}
    rules:
      - summon: {creature: called, for: length rounds}
  cantrips:
    about: Minor spells, by lore. A script can do calm-animal, darken, ghost-sound, tremble, light and wizards-charm; the other ten do nothing in a fight.
    tags: [spell]
    requires: {proficiency in mystic-arts: proficient.mystic-arts}
    includes: [calm-animal, darken, ghost-sound, tremble, light, wizards-charm]
  control-creature:
    about: >-
      Mystic arts (-2 at rank I) against Mental resistance makes the target fight for the caster, for 1, 1, 3 or 10 rounds
      or for good. The roll is made again each round.
    kind: spell
    ranks: 5
    uses: [1 per day, 2 per day, 1 per encounter, 1 per encounter, 1 per encounter]
    requires: {Mind lore: lore.mind}
    only_if: not target.controlled
    params: {penalty: [2, 0, 0, 0, 0], length: [1, 1, 3, 10, 10000]}
    rules:
      - check:
          skill: mystic-arts
          tags: [mind-lore]
          bonus: -penalty
          against: mental-resistance
          then:
            apply:
              to: target
              for: length rounds
              grant: controlled
              rules:
                - {when: turn-start, if: not source.standing, remove: this}
                - when: round-passes
                  check: {by: source, skill: mystic-arts, tags: [mind-lore], against: mental-resistance, else: {remove: this}}
  detect-mystic: {about: Senses magic. It does nothing in a fight., tags: [spell], ranks: 2}
  dispel-mystic:
    about: Ends one effect of an enemy's magic on a creature within 10 feet, if its rank is no higher than the caster's Mystic arts.
    kind: spell
    ranks: 2
    uses: [1 per day, 1 per encounter]
    target: anybody
    range: 10
    requires: {proficiency in mystic-arts: proficient.mystic-arts}
    rules:
      - remove: {from: target, tag: [spell, mystic], up_to_rank: self.mystic-arts}
  divination:
    about: +3 on its next attack, if that comes by the end of its next turn.
    kind: spell
    ranks: 2
    uses: 1 per round
    requires: {Astral lore: lore.astral}
    only_if: not self.divination
    params: {bonus: 3}
    rules:
      - apply:
          to: self
          until: end-of-next-turn
          rules:
            - {when: before-attack, modify: {attack-roll: bonus}, remove: this}
  elemental-weapon:
    about: >-
      For 3 rounds, the next wound that a touched ally deals also stuns (Earth), blinds (Water) or dazes (Air) for a round;
      with Fire it has +2 to damage until then. It uses the first of those lores that the caster has.
    kind: spell
    uses: 1 per encounter
    target: ally
    range: 5
    requires: {an elemental lore: lore.elemental}
    rules:
      - {if: lore.earth, apply: {status: earth-weapon, to: target, for: 3 rounds}}
      - {if: lore.water and not lore.earth, apply: {status: water-weapon, to: target, for: 3 rounds}}
      - {if: lore.air and not lore.water and not lore.earth, apply: {status: air-weapon, to: target, for: 3 rounds}}
      - {if: not (lore.air or lore.water or lore.earth), apply: {status: fire-weapon, to: target, for: 3 rounds}}
  fly:
    about: Flies 10, 15 or 20 feet a round, for 2 rounds, 4 rounds or the encounter, 1, 2 or 3 times a day.
    kind: spell
    ranks: 3
    uses: rank per day
    requires: {proficiency in mystic-arts: proficient.mystic-arts}
    only_if: not self.airborne
    params: {feet: [10, 15, 20], length: [2 rounds, 4 rounds, encounter]}
    rules:
      - apply:
          to: self
          for: length
          grant: [airborne, one-move]
          modify: {speed: "feet - max(self.speed, 0)"}
          rules:
            - {when: before-attack, if: attack.melee and not target.airborne, apply: {status: swooping, to: self, for: 1 round}}
  greater-bless:
    about: An ally has +1 to attack and Charisma for the encounter, and is rid of a greater curse. At rank II it reaches 120 feet, lasts until a rest, and is cast twice a day.
    kind: spell
    ranks: 2
    uses: rank per day
    range: [5, 120]
    requires: {Positive lore: lore.positive}
    params: {end: [end-of-encounter, short-rest]}
    rules:
      - apply: {status: blessed, to: target, until: end}
        remove: {status: cursed, from: target}
  greater-curse:
    about: Mystic arts against Mental resistance gives -2 to attack and -1 Charisma, for the encounter, the day or for good, at 5, 120 or 240 feet.
    kind: spell
    ranks: 3
    uses: [1 per day, 2 per day, 2 per day]
    range: [5, 120, 240]
    requires: {Negative lore: lore.negative}
    params: {end: [end-of-encounter, long-rest, removed]}
    rules:
      - check:
          skill: mystic-arts
          tags: [negative-lore]
          against: mental-resistance
          then:
            apply: {status: cursed, to: target, until: end}
  heal-wounds:
    about: A touch heals 1 Stamina (or Strength); 2 on a Mystic arts total of 21, and 3 on 41. Once a day a rank.
    kind: spell
    ranks: 3
    uses: rank per day
    range: 5
    requires: {Body lore: lore.body}
    params: {attribute: stamina}
    rules:
      - check:
          skill: mystic-arts
          tags: [body-lore]
          difficulty: 0
          then:
            heal: {to: target, amount: "1 + (check.total >= 21) + (check.total >= 41)", track: attribute}
  heighten-attribute:
    about: A touched ally has 1, 2, 3 or 3 more of an attribute for a round (2 at rank IV). Body lore raises those of the body, and Mind lore the others.
    kind: spell
    ranks: 4
    uses: 1 per encounter
    range: 5
    requires:
      Body or Mind lore: lore.body or lore.mind
      the lore that raises its `attribute`: not (lore.body or lore.mind) or lore.body and of-body.attribute or lore.mind and of-mind.attribute
    params: {attribute: strength, bonus: [1, 2, 3, 3], length: [1, 1, 1, 2]}
    rules:
      - apply: {to: target, for: length rounds, modify: {attribute: bonus}}
  magic-fog:
    about: >-
      A square as many feet across as a Mystic arts total dazes all in it but the caster, and others' shots at them are at -3.
      It lasts 2, 5 or 10 rounds, around the caster or a target within 30 or 60 feet.
    kind: spell
    ranks: 3
    uses: 1 per encounter
    range: [any, 30, 60]
    requires: {Water lore: lore.water}
    params: {centre: [self, target, target], length: [2, 5, 10]}
    rules:
      - check:
          skill: mystic-arts
          tags: [water-lore]
          difficulty: -100
          then:
            zone: {status: fogged, at: centre, square: check.total, for: length rounds}
  telekinesis:
    about: Carries a creature of up to 200, 260 or 320 pounds away to the edge of its range of 10, 20 or 30 feet, and holds it there for a round a rank.
    kind: spell
    ranks: 3
    uses: 1 per encounter
    range: feet
    requires: {Force lore: lore.force}
    only_if: target.weight <= lifting_capacity(rank - 1)
    params: {feet: [10, 20, 30]}
    rules:
      - move: {who: target, feet: feet - distance, direction: away}
        apply: {to: target, for: rank rounds, modify: {speed: -1000}}
  telepathy: {about: Reads minds. It does nothing in a fight., tags: [spell], ranks: 3, requires: {Mind lore: lore.mind}}
  transform:
    about: >-
      Until a rest: at rank II +1 Strength and Agility; from III +1 Stamina and gills too, and by its parameters wings and a size
      (1 large, -1 small); at IV +2 Resistance, and a size of up to 2 either way. Rank I changes only looks.
    kind: spell
    ranks: 4
    uses: [1 per day, 1 per day, 2 per day, 3 per day]
    requires: {Body lore: lore.body}
    only_if: rank > 1 and not self.transform
    params: {wings: false, size: 0, most: [0, 0, 1, 2]}
    rules:
      - apply:
          to: self
          until: short-rest
          rules:
            - modify: {strength: +1, agility: +1, stamina: rank / 3, resistance: rank / 4 * 2}
            - if: size > 0 and most > 0
              modify:
                stamina: min(size, most)
                agility: -min(size, most)
                strength: min(size, most) - 1
                reach: 5 * min(size, most)
                size: min(size, most)
            - if: size < 0 and most > 0
              modify:
                stamina: max(size, -most)
                strength: max(size, -most)
                agility: min(-size, most) - 1
                size: max(size, -most)
            - {if: wings and rank >= 3, grant: [airborne, must-move]}
            - when: before-attack
              if: wings and rank >= 3 and attack.melee and not target.airborne
              apply: {status: swooping, to: self, for: 1 round}
      - {if: rank >= 3, apply: {status: water-breathing, to: self, until: short-rest}}

  calm-animal:
    about: With Earth lore, an animal takes no actions for a round unless it is attacked.
    kind: spell
    tags: [part]
    uses: 1 per round
    only_if: lore.earth and target.animal
    rules:
      - apply: {status: calmed, to: target, for: 1 round}
  darken:
    about: With Negative lore, shadows over a 20-foot square daze small animals for a round.
    kind: spell
    tags: [part]
    uses: 1 per round
    only_if: lore.negative and target.animal and target.size < 0
    rules:
      - zone:
          at: target
          square: 20
          for: 1 round
          rules:
            - {if: self.animal and self.size < 0, grant: [disadvantage, half-speed]}
  ghost-sound:
    about: With Mind or Air lore, a small animal flees for a round.
    kind: spell
    tags: [part]
    uses: 1 per round
    only_if: (lore.mind or lore.air) and target.animal and target.size < 0
    rules:
      - apply: {status: fleeing, to: target, for: 1 round}
  tremble:
    about: With Earth lore, a small animal flees for a round.
    extends: ghost-sound
    only_if: lore.earth and target.animal and target.size < 0
  light:
    about: With Positive or Fire lore, the caster sheds light for 30 feet, for the encounter.
    kind: spell
    tags: [part]
    uses: 1 per encounter
    only_if: (lore.positive or lore.fire) and (scene.darkness or scene.dim-light)
    rules:
      - apply: [{status: shining, to: self}, {status: lit, to: self}, {status: lit, to: others, within: 30, for: 1 round}]
  wizards-charm:
    about: With Positive or Mind lore, +1 Charisma for a round.
    kind: spell
    tags: [part]
    uses: 1 per round
    only_if: lore.positive or lore.mind
    rules:
      - apply: {to: self, for: 1 round, modify: {charisma: +1}}

statuses:
  blessed:
    about: +1 to attack and Charisma.
    tags: [mystic]
    modify: {attack-roll: +1, charisma: +1}
  cursed:
    about: -2 to attack and -1 Charisma.
    tags: [mystic]
    modify: {attack-roll: -2, charisma: -1}
  fogged:
    about: Dazed, unless the fog is its own; and shots at it are at -3, but for those of the fog's maker.
    rules:
      - {if: not self.gave.fogged, grant: [disadvantage, half-speed]}
      - {if: defending and attack.ranged and not from_source, modify: {incoming-attack-roll: -3}}
  fire-weapon:
    about: +2 to damage until it wounds.
    modify: {damage-check: +2}
    rules:
      - {when: after-wounding, remove: this}
  air-weapon:
    about: Its next wound dazes for a round.
    rules:
      - {when: after-wounding, apply: {status: dazed, to: target, for: 1 round}, remove: this}
  water-weapon:
    about: Its next wound blinds for a round.
    rules:
      - {when: after-wounding, apply: {status: blind, to: target, for: 1 round}, remove: this}
  earth-weapon:
    about: Its next wound stuns for a round.
    rules:
      - {when: after-wounding, apply: {status: stunned, to: target, for: 1 round}, remove: this}
