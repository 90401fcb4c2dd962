# Things to try outside a fight, for the command `chance`. Anybody can, and none is a pick.
abilities:
  pick-lock:
    about: Manipulation against 12, or 8 for a simple lock. Masterwork picks give +1 to one who is proficient.
    kind: action
    tags: [task]
    params: {difficulty: 12, masterwork: false}
    rules:
      - check: {skill: manipulation, difficulty: difficulty, bonus: masterwork * proficient.manipulation}
  search:
    about: Perception against 8 for a small thing, or 6 for a large one; +2 for each 10-foot square after the first.
    kind: action
    tags: [task]
    params: {difficulty: 8, squares: 1}
    rules:
      - check: {skill: perception, difficulty: "difficulty + 2 * max(squares - 1, 0)"}
  hide:
    about: Stealth against the other's Perception, at -5 if it is watching.
    kind: action
    tags: [task]
    params: {watched: false}
    rules:
      - check: {skill: stealth, against: perception, bonus: -5 * watched}
  jump:
    about: The total of a Mobility check is the distance in feet. It succeeds on clearing a gap of 5 feet, or of any other width.
    kind: action
    tags: [task]
    params: {feet: 5}
    counters: {feet-jumped: {}}
    rules:
      - check:
          skill: mobility
          difficulty: feet
          then: {gain: {feet-jumped: check.total}}
          else: {gain: {feet-jumped: check.total}}
  swim:
    about: Mobility against 6 to swim at half speed, or 4 to stay afloat. Nobody can in heavy armour.
    kind: action
    tags: [task]
    params: {difficulty: 6}
    requires: {armour that is not heavy: not self.heavily-armoured}
    rules:
      - check: {skill: mobility, tags: [swimming], difficulty: difficulty}
  control-a-mount:
    about: Manoeuvrability against 8, to control a mount in a fight.
    kind: action
    tags: [task]
    params: {difficulty: 8}
    rules:
      - check: {skill: manoeuvrability, difficulty: difficulty}
  handle-animal:
    about: Personality against a difficulty that the QuestMaster sets, usually 6.
    kind: action
    tags: [task]
    params: {difficulty: 6}
    rules:
      - check: {skill: personality, difficulty: difficulty}
  speak-a-language:
    about: Speak foreign language against 4 for simple talk, or 6 for a discussion. Only one who is proficient in that language can.
    kind: action
    tags: [task, any-language]
    params: {difficulty: 4, language: any-language}
    requires: {proficiency in that language: self.language}
    rules:
      - check: {skill: speak-foreign-language, difficulty: difficulty}
  make-money:
    about: A day's work with a proficient skill earns 1 coin on a check of 10.
    kind: action
    tags: [task]
    params: {difficulty: 10, skill: craft}
    requires: {proficiency in that skill: proficient.skill}
    counters: {coins-earned: {}}
    rules:
      - check: {skill: skill, difficulty: difficulty, then: {gain: coins-earned}}
  lift:
    about: With no roll, it can lift 200 pounds, and 60 more for each point of Strength.
    kind: action
    tags: [task]
    counters: {pounds-lifted: {}}
    rules:
      - gain: {pounds-lifted: lifting_capacity(self.strength)}
  keep-running:
    about: With no roll, it can run for 2 minutes a point of Endurance, and at least 1.
    kind: action
    tags: [task]
    counters: {minutes-run: {}}
    rules:
      - gain: {minutes-run: "max(2 * self.endurance, 1)"}
  hold-breath:
    about: It lasts a round under water for each point of Endurance. Each round after that takes an Endurance check of 6, at a further -1 each time; this is the check of one round.
    kind: action
    tags: [task]
    params: {round-under-water: 1}
    rules:
      - if: round-under-water > self.endurance
        check: {skill: endurance, bonus: "max(self.endurance, 0) + 1 - round-under-water"}
  travel-on-foot:
    about: >-
      Endurance adds to a day's 20 miles: 7 on a total of 7, 14 on 9, and 20 on 11; a lower total deals 1 damage. While it is
      unhurt and short of its aim it rolls again, as often as rerolls says (up to 3), and the best result stands.
    kind: action
    tags: [task]
    params: {rerolls: 0, aim: 20}
    counters: {extra-miles: {}}
    rules:
      - check: &march
          skill: endurance
          difficulty: 7
          then: {gain: {extra-miles: march_miles(check.total) - self.extra-miles}}
          else: {damage: {to: self, amount: 1, track: stamina}}
      - {if: rerolls >= 1 and self.extra-miles < aim and self.wounds == 0, check: *march}
      - {if: rerolls >= 2 and self.extra-miles < aim and self.wounds == 0, check: *march}
      - {if: rerolls >= 3 and self.extra-miles < aim and self.wounds == 0, check: *march}
