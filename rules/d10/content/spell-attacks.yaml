# These ride on an attack with a lore, as attack abilities do on a weapon.
abilities:
  area:
    about: The spell fills a 10-foot square beside the caster, friends and all, at -2 to attack and -3 to damage; at rank II 20 feet, at -2 and -4.
    kind: attack
    tags: [spell-attack]
    ranks: 2
    uses: 1 per encounter
    range: feet
    only_if: attack.spell
    requires: &caster {proficiency in mystic-arts: proficient.mystic-arts}
    params: {feet: [10, 20], penalty: [3, 4]}
    rules:
      - spread: {square: feet}
        modify: {attack-roll: -2, damage-check: -penalty}
  attribute-damage:
    about: The wounds of a Body or Mind lore spell also come off another attribute. At rank II, +2 to damage.
    kind: attack
    tags: [spell-attack]
    ranks: 2
    uses: 1 per encounter
    only_if: attack.body-lore or attack.mind-lore
    requires:
      Body or Mind lore: lore.body or lore.mind
      Strength, Stamina, Agility or Dexterity as its `bodily`: of-body.bodily
      Intelligence, Will, Charisma or Dexterity as its `mental`: of-mind.mental
    params: {bodily: strength, mental: intelligence, bonus: [0, 2]}
    rules:
      - modify: {damage-check: bonus}
      - {when: after-wounding, if: attack.body-lore and not harms.bodily, damage: {amount: attack.damage, track: bodily}}
      - {when: after-wounding, if: attack.mind-lore and not harms.mental, damage: {amount: attack.damage, track: mental}}
  curse:
    about: A Negative lore spell attacks Mental resistance. A hit gives -1 to attack (or to charisma or mental-resistance) for a round a rank.
    kind: attack
    tags: [spell-attack, mystic]
    ranks: 2
    uses: 1 per encounter
    only_if: attack.negative-lore
    requires: {Negative lore: lore.negative}
    params: {lowers: attack-roll}
    rules:
      - grant: against-mind
      - when: after-hit
        if: &lands attack.damage > 0 or not house.riders_need_damage
        apply: {to: target, for: rank rounds, modify: {lowers: -1}}
  daze-spell:
    about: A Mind lore spell that hits dazes the target for a round a rank.
    kind: attack
    tags: [spell-attack, mystic]
    ranks: 3
    uses: 1 per encounter
    only_if: attack.mind-lore
    requires: {Mind lore: lore.mind}
    rules:
      - {when: after-hit, if: *lands, apply: {status: dazed, to: target, for: rank rounds}}
  freeze:
    about: A Negative or Body lore spell attacks Resistance. A hit dazes for 1 or 2 rounds; at ranks III and IV it first paralyzes for a round.
    kind: attack
    tags: [spell-attack, mystic]
    ranks: 4
    uses: 1 per encounter
    only_if: attack.negative-lore or attack.body-lore
    requires: {Negative or Body lore: lore.negative or lore.body}
    params: {length: [1, 2, 1, 2]}
    rules:
      - grant: against-resistance
      - when: after-hit
        if: rank <= 2 and (attack.damage > 0 or not house.riders_need_damage)
        apply: {status: dazed, to: target, for: length rounds}
      - when: after-hit
        if: rank > 2 and (attack.damage > 0 or not house.riders_need_damage)
        apply:
          - {status: paralyzed, to: target, for: 1 round}
          - to: target
            for: 1 round
            rules:
              - {when: expires, apply: {status: dazed, to: self, by: source, for: length rounds}}
  knockdown-spell:
    about: After a spell attack, Mystic arts against the better of Stamina and Mobility leaves the target prone.
    kind: attack
    tags: [spell-attack]
    uses: 1 per encounter
    only_if: attack.spell
    requires: *caster
    rules:
      - when: [after-hit, after-miss]
        check: {skill: mystic-arts, against: [stamina, mobility], then: {apply: {status: prone, to: target}}}
  line-attack:
    about: The spell runs along a 30-foot line, friends and all, at -2 to attack and damage; at rank II 60 feet, at -2 and -3.
    kind: attack
    tags: [spell-attack]
    ranks: 2
    uses: 1 per encounter
    range: feet
    excludes: [area, ranged-spell]
    only_if: attack.spell
    requires: *caster
    params: {feet: [30, 60], penalty: [2, 3]}
    rules:
      - spread: {line: feet}
        modify: {attack-roll: -2, damage-check: -penalty}
  paralyze:
    about: A Body lore spell attacks Resistance at -2 (-1 from rank II). A hit paralyzes for a round (2 at rank III).
    kind: attack
    tags: [spell-attack, mystic]
    ranks: 3
    uses: 1 per encounter
    only_if: attack.body-lore
    requires: {Body lore: lore.body}
    params: {penalty: [2, 1, 1], length: [1, 1, 2]}
    rules:
      - grant: against-resistance
        modify: {attack-roll: -penalty}
      - {when: after-hit, if: *lands, apply: {status: paralyzed, to: target, for: length rounds}}
  ranged-spell:
    about: A spell becomes a ranged attack to 30 feet, once a round; at rank II to 60 feet, with every action.
    kind: attack
    tags: [spell-attack]
    ranks: 2
    range: [30, 60]
    every_attack: [false, true]
    excludes: [area, line-attack]
    only_if: attack.spell and not attack.in_reach
    requires: *caster
    rules:
      - grant: ranged
