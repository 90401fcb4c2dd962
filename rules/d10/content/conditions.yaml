statuses:
  dazed:
    about: Disadvantage on everything but Resistance, and half speed.
    grant: [disadvantage, half-speed]
  exhausted: {extends: dazed}
  confused: {extends: dazed}
  stunned:
    about: As dazed, and it can neither act nor dodge.
    grant: [disadvantage, half-speed, cannot-act, cannot-dodge]
  paralyzed:
    about: It can neither act nor dodge.
    grant: [cannot-act, cannot-dodge]
  unconscious:
    about: Asleep or senseless, though not out of the fight. It lies prone, and can neither act nor dodge.
    grant: [cannot-act, cannot-dodge, prone]
  blind:
    about: It cannot dodge, has disadvantage on all but Resistance, damage and Perception, and must find a target by ear to attack it.
    grant: blind
  invisible:
    about: Others are blind toward it.
    grant: unseen
  prone:
    about: In melee it cannot dodge and attacks at a disadvantage (but not in a grapple), until it spends an action to stand.
    grant: prone
    rules:
      - {if: defending and attack.melee, grant: cannot-dodge}
      - {if: attacking and attack.melee and not target.gave.grappling, grant: attack-disadvantage}
  disarmed:
    about: It fights with its bare hands, and is not armed.
    grant: disarmed
  hobbled:
    about: Half speed.
    grant: half-speed
  fleeing:
    about: It spends its actions getting away from the nearest enemy.
    tags: [fear]
    grant: fleeing
  grappling:
    about: It cannot move, and can attack only with its body, a light piercing weapon or a pistol. It ends when the other is out.
    grant: held
    rules:
      - {when: falls, remove: [{status: grappling, from: source}, this]}
      - {when: turn-start, if: not source.standing, remove: this}
  locked:
    about: As grappling, but it cannot attack at all until it escapes the lock. Only homebrew applies it.
    grant: [held, pinned]
    rules:
      - {when: turn-start, if: not source.standing, remove: this}
  on-fire:
    about: 1 fire damage at the start of each turn, until the flames are put out.
    tags: [fire]
    rules:
      - {when: turn-start, damage: {to: self, amount: 1, track: stamina}}
  defending:
    about: Advantage on Defence.
    grant: defence-advantage
  parrying:
    about: It tries to parry the next melee hit.
    grant: parry-ready
  swooping:
    about: A flier that has attacked in melee is within reach until its next turn starts.
    grant: grounded
  out-of-ammunition:
    about: It cannot use its ranged weapons.
    grant: unloaded
  lit:
    about: It stands in light, so it can be seen, and can see for 30 feet.
    modify: {}
  shining:
    about: It keeps all within 30 feet lit.
    rules:
      - {when: [turn-start, turn-end], apply: {status: lit, to: others, within: 30, for: 1 round}}
  water-breathing:
    about: It cannot drown.
    modify: {}
  covering-fire:
    about: It is keeping up suppressing fire.
    modify: {}
  provoked:
    about: It has been attacked.
    modify: {}
  calmed:
    about: It takes no actions unless it is attacked.
    grant: loses-turn
    rules:
      - {when: attacked, remove: this}

  # These are for terrain.
  cover:
    about: -2 on physical attacks against it from farther than the next square.
    rules:
      - {if: defending and distance > 5, modify: {incoming-attack-roll: -2}}
  heavy-cover:
    about: -6 on physical attacks against it, and they cannot use a boon.
    modify: {incoming-attack-roll: -6}
    grant: no-boon
  difficult-ground:
    about: Each square costs two, and there is no running.
    grant: hampered
  flames:
    about: On entering, and at each turn's start, a fire of strength +0 attacks Mental resistance and sets it on fire.
    tags: [fire]
    rules:
      - when: [enters-zone, turn-start]
        if: &exposed not self.on-fire and (self.grounded or not self.airborne)
        check: {against: mental-resistance, versus: self, then: &ignite {apply: {status: on-fire, to: self}}}
  fierce-flames:
    about: As flames, with a strength of +4.
    tags: [fire]
    rules:
      - when: [enters-zone, turn-start]
        if: *exposed
        check: {bonus: 4, against: mental-resistance, versus: self, then: *ignite}
  deep-water:
    about: >-
      At each turn's start it needs a Mobility check of 4 to stay afloat, which heavy armour always fails. Each effect level
      lets it swim 5 feet a move, up to half its speed. Every second round under water deals 1 damage; and once it has held
      its breath for as many rounds as its Endurance, it needs an Endurance check each round, at a further -1 each time,
      or takes 1 more.
    tags: [drowning]
    grant: hampered
    counters: {rounds-under-water: {}}
    rules:
      - when: turn-start
        if: not self.airborne and not self.water-breathing and not self.heavily-armoured
        check:
          skill: mobility
          tags: [swimming]
          difficulty: 4
          then:
            reset: rounds-under-water
            apply: {status: floundering, to: self, for: 1 round, count: (self.speed - 10 * check.levels) / 5}
          else: {apply: &sink {status: sinking, to: self, for: 1 round}}
      - {when: turn-start, if: not self.airborne and not self.water-breathing and self.heavily-armoured, apply: *sink}
      - {when: turn-start, if: self.sinking, gain: rounds-under-water}
      - when: turn-start
        if: self.sinking and self.rounds-under-water / 2 * 2 == self.rounds-under-water
        damage: {to: self, amount: 1, track: stamina}
      - when: turn-start
        if: self.sinking and self.rounds-under-water > max(self.endurance, 0)
        check:
          skill: endurance
          bonus: max(self.endurance, 0) + 1 - self.rounds-under-water
          else: {damage: {to: self, amount: 1, track: stamina}}
  floundering:
    about: Each stack takes 5 feet off its speed while it is in deep water.
    stacks: 100
    rules:
      - {if: self.deep-water, modify: {speed: -5}}
  sinking:
    about: It is under water, and cannot move.
    modify: {speed: -1000}
