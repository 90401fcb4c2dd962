system: domain
about: Four starting characters against a dragon. They strike at three attributes, so their damage does not add up.
creatures:
  healer:
    extends: priest
    skills: {prayer: {use: [attack, defend]}}
    strategy: tending
  young-dragon:
    extends: dragon
    attributes: {body: 7, mind: 6, will: 6}
    skills:
      scales: {level: 2}
      discipline: {level: 2}
      resolve: {level: 2}
    strategy: breathing
strategies:
  tending:
    - {do: recover-body, if: target.body <= 2}
    - attack
  breathing:
    - {do: fire-breath, if: enemies > 1}
    - attack
sides:
  party: [warrior, guardian, mage, healer]
  monster: [young-dragon]
expect:
  - {metric: win_rate, side: party, min: 35%, max: 72%}
  - {metric: rounds, min: 3, max: 8}
