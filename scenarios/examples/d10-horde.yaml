system: d10
about: How do two warriors fare when nine goblins surround them?
distance: 20
sides:
  warriors: [fighter, barbarian]
  horde: [goblin-sneak x9]
expect:
  - {metric: win_rate, side: warriors, min: 30%, max: 75%}
  - {metric: rounds, max: 9}
