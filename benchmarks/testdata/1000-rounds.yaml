system: d20
about: A duel that nobody can win before the round limit.
max_rounds: 1000
creatures:
  golem:
    skills: {strength: 3}
    hp: 100000
    weapon: {damage: d8}
    armour: d4
sides:
  red: [golem]
  blue: [golem]
