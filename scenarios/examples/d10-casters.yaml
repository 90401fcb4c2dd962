system: d10
about: Do a blast of fire and a summoned elemental stop a gang of brigands?
distance: 20
strategies:
  blast:
    - {do: area}
    - {do: line-attack}
  call-for-help:
    - {do: call-elemental}
creatures:
  pyromancer:
    attributes: {sta: 1, int: 2, will: 2}
    proficient: [mystic-arts, mystic-power]
    lores: [fire]
    abilities: [area II, line-attack, ranged-spell]
    strategy: blast
  summoner:
    extends: pyromancer
    lores: [earth]
    abilities: [call-elemental II, ranged-spell]
    strategy: call-for-help
sides:
  casters: [pyromancer, summoner]
  gang: [brigand x3]
expect:
  - {metric: win_rate, side: casters, min: 45%, max: 88%}
  - {metric: rounds, max: 6}
