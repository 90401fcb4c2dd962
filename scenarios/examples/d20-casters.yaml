system: d20
about: Do steady spells and a healer beat wild and forbidden magic?
strategies:
  steady:
    - {do: hailstorm, if: enemies >= 3}
    - {do: fire-bolt}
  healer:
    - {do: mend, target: ally, if: target.wounds >= 4}
    - {do: attack}
  forbidden:
    - {do: forbidden-word, if: self.presence >= 2}
    - {do: attack}
  wild:
    - {do: mirror-ward, if: round == 1}
    - {do: wild-surge}
creatures:
  wizard: {extends: wizard, strategy: steady}
  priest: {extends: priest, strategy: healer}
  warlock:
    skills: {strength: -1, presence: 3, knowledge: 2}
    hp: 8
    weapon: dagger
    abilities: [forbidden-word]
    strategy: forbidden
  hedge-witch:
    skills: {agility: 1, presence: 1}
    hp: 7
    weapon: staff
    abilities: [mirror-ward, wild-surge]
    strategy: wild
sides:
  college: [wizard, priest]
  coven: [warlock, hedge-witch]
expect:
  - {metric: win_rate, side: college, min: 20%, max: 60%}
  - {metric: rounds, max: 10}
