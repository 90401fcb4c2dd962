system: d20
about: Is it better to dodge a blow or to wear armour against it?
creatures:
  corsair:
    skills: {strength: 1, agility: 3}
    hp: 12
    weapon: {damage: d8}
    defence: dodge
  man-at-arms:
    skills: {strength: 2, agility: -1}
    hp: 12
    weapon: {damage: d6}
    armour: d2
    defence: dodge
sides:
  nimble: [corsair]
  armoured: [man-at-arms]
expect:
  - {metric: win_rate, side: nimble, min: 45%, max: 65%}
  - {metric: rounds, max: 12}
