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
      - {when: [turn-start, after-kill], if: not source.standing, remove: this}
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
    about: It has light to see by.
    tags: [mystic]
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
        if: not self.on-fire
        check: {against: mental-resistance, versus: self, then: {apply: {status: on-fire, to: self}}}
  deep-water:
    about: >-
      Half speed. At each turn's start it needs a Mobility check of 4 to stay afloat, which heavy armour always fails.
      Every second round under water deals 1 damage; and once it has held its breath for as many rounds as its Endurance,
      it needs an Endurance check each round, at a further -1 each time, or takes 1 more.
    tags: [drowning]
    grant: hampered
    counters: {rounds-under-water: {}}
    rules:
      - when: turn-start
        if: not self.airborne
        check:
          skill: mobility
          tags: [swimming]
          difficulty: 4 + 100 * self.heavily-armoured
          then: {reset: rounds-under-water}
          else:
            - gain: rounds-under-water
            - if: self.rounds-under-water / 2 * 2 == self.rounds-under-water
              damage: {to: self, amount: 1, track: stamina}
            - if: self.rounds-under-water > max(self.endurance, 0)
              check:
                skill: endurance
                bonus: max(self.endurance, 0) + 1 - self.rounds-under-water
                else: {damage: {to: self, amount: 1, track: stamina}}
