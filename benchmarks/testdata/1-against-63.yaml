system: d20
about: One giant against as large a mob as a fight can hold.
max_rounds: 300
creatures:
  giant:
    skills: {strength: 6}
    hp: 500
    weapon: {damage: 2d8}
    armour: d6
  peasant:
    hp: 3
    weapon: {damage: d4}
sides:
  giant: [giant]
  mob: [peasant x63]
