system: d20
about: Can an orc and a mob of goblins drag down three heroes?
strategies:
  storm:
    - {do: hailstorm, if: enemies >= 3}
    - {do: fire-bolt}
creatures:
  wizard: {extends: wizard, strategy: storm}
sides:
  party: [fighter, berserker, wizard]
  horde: [orc, goblin x8]
expect:
  - {metric: win_rate, side: party, min: 35%, max: 72%}
  - {metric: rounds, max: 16}
