strategies:
  defensive:
    - {do: stand}
    - {do: any-healing, target: self, if: self.bloodied}
    - {do: parry, if: actions_left == 1 and adjacent_enemies == 1}
    - {do: defend, if: actions_left == 1 and nearest_enemy <= 10}
    - {do: standard}
  skirmisher:
    - {do: stand}
    - {do: retreat, if: actions_left == 1 and nearest_enemy <= 40 and in_reach > 0}
    - {do: attack, where: target.bloodied}
    - {do: standard}
  support:
    - {do: stand}
    - {do: any-healing, where: target.bloodied, approach: true}
    - {do: any-buff, target: most-dangerous, if: in_reach > 0 and actions_left > 1}
    - {do: any-hindrance, target: most-dangerous}
    - {do: standard}
  random:
    - {do: stand}
    - {do: anything, target: random}
