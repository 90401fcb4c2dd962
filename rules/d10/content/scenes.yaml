# Everybody in a fight has the abilities that its `scene` lists.
abilities:
  darkness:
    about: Total darkness. Without Darkvision II (to 60 feet) or III, a creature is blind toward anybody who is not in the light.
    tags: [scene]
    rules:
      - if: self.has.darkvision < 2 and not self.lit and not attacking and not defending
        grant: blind
      - if: self.has.darkvision < 3 and not target.lit and distance > max(30 * self.lit, 60 * (self.has.darkvision == 2))
        grant: blind
  dim-light:
    about: A creature is blind beyond 30 feet, or beyond 90 with Darkvision I or II; but never with III, or toward one in the light.
    tags: [scene]
    params: {sight: 30}
    rules:
      - if: self.has.darkvision < 3 and not target.lit and distance > sight * (1 + 2 * min(self.has.darkvision, 1))
        grant: blind
  sacred-ground:
    about: It dazes the undead.
    tags: [scene]
  rough-ground:
    about: The whole field is difficult ground.
    tags: [scene]
    rules:
      - grant: hampered
  open-water:
    about: The whole field is deep water.
    tags: [scene]
    rules:
      - grant: hampered
      - {when: encounter-start, apply: {status: deep-water, to: self}}
  contest:
    about: A contest of words or a friendly bout, in which the beaten do not die.
    tags: [scene]
    rules:
      - grant: cannot-die
