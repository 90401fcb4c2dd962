abilities:
  darkness:
    about: A scene. A Penalty on physical rolls and challenges, for all but those tagged night-eyed.
    tags: [scene]
    rules:
      - {if: not self.night-eyed, modify: {physical: -1}}
  ley-line:
    about: A scene. A Bonus on magical action rolls.
    tags: [scene]
    rules:
      - {if: roll.magical, modify: {roll: +1}}
  hallowed-ground:
    about: A scene. A Penalty on all the rolls and challenges of those tagged undead.
    tags: [scene]
    rules:
      - {if: self.undead, modify: {multiplier: -1}}
