system: d10
about: How do two warriors fare when nine goblins surround them?
distance: 20
sides:
  warriors: [fighter, barbarian]
  horde: [goblin-sneak x9]
expect:
  - {metric: win_rate, side: warriors, min: 25%, max: 65%}
  - {metric: rounds, max: 9}
