system: d10
about: Archers give ground to wolves and a raider, across 200 feet with cover on the way.
distance: 200
terrain: [{status: cover, from: [90, -10], to: [110, 10]}]
creatures:
  outrider: {extends: ranger, strategy: skirmisher}
sides:
  red: [outrider x3]
  blue: [wolf x2, orc-reaver]
