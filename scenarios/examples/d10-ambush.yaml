system: d10
about: Three archers shoot first from 120 feet. Can the escort close the gap in time?
distance: 120
first: bandits
creatures:
  archer:
    attributes: {dex: 1, agi: 1}
    proficient: [attack-ranged]
    weapon: short-bow
    abilities: [sneaky-attack]
  outrider:
    attributes: {str: 1, sta: 1}
    proficient: [attack-melee]
    weapon: short-spear
    armour: leather-armour
    abilities: [powerful-charge]
sides:
  bandits: [archer x3]
  escort: [outrider x3]
expect:
  - {metric: win_rate, side: bandits, min: 50%, max: 88%}
  - {metric: rounds, max: 15}
