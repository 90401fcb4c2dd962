system: d10
about: How do two warriors fare when nine goblins surround them?
distance: 20
sides:
  warriors: [fighter, barbarian]
  horde: [goblin-sneak x9]
