system: d10
about: Two rangers behind a wall face orcs who must wade a marsh. Is the ground enough?
terrain:
  - {status: cover, from: [0, -10], to: [0, 10]}
  - {status: difficult-ground, from: [15, -60], to: [40, 60]}
creatures:
  orc-hunter:
    attributes: {str: 1, sta: 1, dex: 1}
    proficient: [attack-ranged]
    weapon: short-bow
sides:
  wall:
    - {creature: ranger, count: 2, at: [[0, -5], [0, 5]]}
  raiders:
    - {creature: orc-reaver, count: 3, at: [[60, -10], [60, 0], [60, 10]]}
    - {creature: orc-hunter, at: [70, 0]}
expect:
  - {metric: win_rate, side: wall, min: 50%, max: 88%}
  - {metric: draw_rate, max: 2%}
