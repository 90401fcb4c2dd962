system: d10
about: Casters on both sides, who aim areas and lines past their own guards.
distance: 30
creatures:
  pyromancer: {extends: wizard, abilities: [area II, line-attack, ranged-spell]}
sides:
  red: [brigand, pyromancer x2, brigand]
  blue: [goblin-sneak x2, pyromancer, orc-reaver, goblin-sneak x2]
