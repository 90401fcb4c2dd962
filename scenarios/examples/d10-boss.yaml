system: d10
about: Can four new characters bring down a troll and its two goblins?
distance: 30
sides:
  party: [fighter, priest, rogue, wizard]
  lair: [goblin-sneak, troll, goblin-sneak]
expect:
  - {metric: win_rate, side: party, min: 45%, max: 85%}
  - {metric: rounds, min: 4, max: 10}
