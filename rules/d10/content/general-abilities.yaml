abilities:
  improved-initiative:
    about: +2 on initiative.
    params: {bonus: 2}
    rules:
      - modify: {initiative: bonus}
  martial-arts:
    about: Counts as armed, with +2 on the damage checks of a hand or foot; at rank II, +1 on their attack checks too.
    ranks: 2
    tags: [unarmed-training]
    free_picks: [0, 1]
    params: {damage: 2, attack: [0, 1]}
    rules:
      - grant: armed
      - if: weapon.hand or weapon.kick
        modify: {damage-check: damage, attack-roll: attack}
  rage:
    about: For 2 rounds (3 at rank II), +2 on attack and damage checks, and no dodging.
    kind: action
    ranks: 2
    uses: 1 per day
    params: {bonus: 2, length: [2, 3]}
    rules:
      - apply: {to: self, for: length rounds, modify: {attack-roll: bonus, damage-check: bonus}, grant: cannot-dodge}
  unarmed-dodge:
    about: +1 Defence a rank, with no armour and no encumbrance.
    ranks: 2
    params: {bonus: [1, 2]}
    rules:
      - if: not self.armoured and self.encumbrance == 0
        modify: {defence: bonus}
  acrobatics:
    about: The better of two dice on a Mobility check for acrobatics.
    tags: [acrobatics]
    rules:
      - {if: roll.mobility and roll.acrobatics, grant: roll-twice}
  animal-communication: {about: Talks with animals. It does nothing in a fight., ranks: 3}
  animal-friendship:
    about: From rank II an animal fights beside it, of level 1, 2 or 3; at rank V, two of level 2.
    ranks: 5
    params: {animal: [hound, hound, wolf, bear, wolf], count: [1, 1, 1, 1, 2]}
    rules:
      - {when: encounter-start, if: rank >= 2, summon: {creature: animal, count: count}}
  attack-style-master:
    about: One spare use in an encounter, for any attack ability.
    repeatable: true
    uses: 1 per encounter
    spare: {for: attack}
  detect-evil: {about: Senses evil nearby. It does nothing in a fight., ranks: 2}
  familiar:
    about: From rank II an animal of level 1 (2 at rank III) is beside it, and fights once it has been attacked.
    ranks: 3
    params: {animal: [familiar-cat, familiar-cat, familiar-lynx]}
    rules:
      - {when: encounter-start, if: rank >= 2, summon: {creature: animal}}
  great-speed:
    about: +5 feet of speed a rank.
    ranks: 3
    rules:
      - modify: {speed: 5 * rank}
  heal:
    about: A touch heals 1 damage (2 at rank IV), 1, 2, 3 or 3 times a day.
    kind: action
    ranks: 4
    uses: [1 per day, 2 per day, 3 per day, 3 per day]
    range: 5
    params: {amount: [1, 1, 1, 2]}
    rules:
      - heal: {to: target, amount: amount}
  holy-aura:
    about: Allies within 20 feet have +1 Mental resistance; at rank II, +2 within 60 feet.
    ranks: 2
    params: {feet: [20, 60]}
    rules:
      - {to: allies, within: feet, modify: {mental-resistance: rank}}
  improved-sneak:
    about: +1 Stealth.
    rules:
      - modify: {stealth: +1}
  improved-spell-learning:
    about: Two free picks of spells a rank, from the next level on.
    ranks: 2
    tags: [spell-learning]
    free_picks: [2, 4]
    requires: {a mystic lore: lore.any}
  know-your-enemy:
    about: Perception against Personality stops the target dodging its attacks, through its own next turn.
    kind: action
    uses: 1 per encounter
    rules:
      - check:
          skill: perception
          against: personality
          then:
            apply:
              - {status: reading-the-enemy, to: self, until: end-of-next-turn}
              - to: target
                for: 2 rounds
                rules:
                  - {if: defending and from_source and source.reading-the-enemy, grant: cannot-dodge}
  lock-opponent:
    about: +3 to attack and +1 to damage on a free attack at one who moves through its zone of control.
    rules:
      - {if: attacking and attack.provoked, modify: {attack-roll: +3, damage-check: +1}}
  luck:
    about: Once a day, its first failed roll is made again at +2.
    uses: 1 per day
    params: {bonus: 2}
    rules:
      - {when: roll-fails, reroll: {bonus: bonus}}
  manyspell:
    about: One spare use in an encounter, for any spell attack ability.
    uses: 1 per encounter
    spare: {for: spell-attack}
  multispell:
    about: One spare use a day, for any spell.
    uses: 1 per day
    spare: {for: spell}
  rich: {about: 300 more coins to start with., tags: [wealth]}
  scholar:
    about: Specialises in two fields of Knowledge.
    params: {first: history, second: nature}
    requires: {proficiency in knowledge: proficient.knowledge}
    includes: [specialise: {skill: first}, specialise: {skill: second}]
  skill-proficiency:
    about: +2 on one skill, the same as listing it under proficient.
    repeatable: true
    tags: [proficiency]
    params: {skill: perception}
    rules:
      - modify: {skill: +2}
  specialise:
    about: >-
      Once in an encounter, +1 on a skill, or the attribute on a sub-skill such as bladed or fire-lore. It is spent on the
      first roll that it fits. Specialising in a lore is what makes it known.
    repeatable: true
    tags: [speciality]
    uses: 1 per encounter
    params: {skill: perception}
    requires: {proficiency in that skill: proficient.skill}
    rules:
      - when: before-roll
        if: not house.specialise_always and speciality.skill > 0 and roll.skill
        modify: {roll: speciality.skill}
      - if: house.specialise_always and roll.skill
        modify: {roll: speciality.skill}
  spell-attack-versatility:
    about: It can use any spell attack ability, at rank I and a further -5 to attack.
    requires: {proficiency in mystic-arts: proficient.mystic-arts}
    borrows: {tag: spell-attack, modify: {attack-roll: -5}}
  trackless: {about: Leaves no tracks. It does nothing in a fight., ranks: 2}
  trap-sense:
    about: +2 on Perception checks for traps.
    tags: [traps]
    rules:
      - {if: roll.perception and roll.traps, modify: {roll: +2}}
  turn-undead:
    about: >-
      Will against the Mental resistance of an undead within 20 feet, then Will power (+2 from rank III) against its
      Resistance. Each wound stuns it for a round; from rank II, two or more make it flee for that long instead.
    kind: action
    ranks: 4
    uses: [2 per day, 2 per encounter, 2 per encounter, 1 per round]
    range: 20
    only_if: target.has.undead
    params: {bonus: [0, 0, 2, 2]}
    rules:
      - check:
          skill: will
          against: mental-resistance
          then:
            check:
              skill: will-power
              bonus: bonus
              against: resistance
              then:
                - damage: {amount: check.levels, track: stamina}
                - if: rank == 1 or check.levels == 1
                  apply: {status: stunned, to: target, for: check.levels rounds}
                - if: rank > 1 and check.levels > 1
                  apply: {status: fleeing, to: target, for: check.levels rounds}
  unarmed-parry:
    about: It can parry with empty hands, at +1 once in an encounter; at rank II, at +1 every time.
    ranks: 2
    uses: [1 per encounter, unlimited]
    rules:
      - {if: not weapon.ranged, grant: can-parry}
      - when: before-roll
        if: roll.parry and not self.shielded and weapon.unarmed
        modify: {roll: +1}
  unholy-aura:
    about: Enemies within 20 feet have -1 Mental resistance.
    rules:
      - {to: enemies, within: 20, modify: {mental-resistance: -1}}
  wand-and-staff-creation:
    about: >-
      +1 Mental resistance, and one spare use a day of the stored spell (any, unless one is named), of rank II or lower;
      III from rank II. At rank III it can store a second. A wand has 10 charges, or 15 at rank III; for a staff, set charges to unlimited.
    tags: [handheld]
    ranks: 3
    uses: 1 per day
    params: {stored: spell, second: none, level: [2, 3, 3], room: [1, 1, 2], charges: [10, 10, 15]}
    requires: {proficiency in mystic-arts: proficient.mystic-arts}
    spare: {for: [stored, second], up_to_rank: level, at_most: room, charges: charges}
    rules:
      - modify: {mental-resistance: +1}

statuses:
  reading-the-enemy:
    about: What know-your-enemy leaves on its user.
    modify: {}
