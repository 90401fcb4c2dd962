system: d10
about: In a debate that wears down Will, does charm beat stubbornness?
scene: [contest]
creatures:
  orator:
    attributes: {cha: 2, will: 1}
    proficient: [personality, will-power]
    weapon: argument
    abilities: [sure-strike]
  zealot:
    attributes: {cha: 1, will: 2}
    proficient: [personality]
    weapon: argument
    abilities: [power-attack]
sides:
  motion: [orator]
  opposition: [zealot]
expect:
  - {metric: win_rate, side: motion, min: 30%, max: 60%}
  - {metric: rounds, min: 2, max: 6}
