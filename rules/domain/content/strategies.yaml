strategies:
  defensive:
    - {do: any-healing, target: self, if: self.bloodied}
    - {do: any-buff, target: self, if: round == 1}
    - {do: any-hindrance, target: most-dangerous, if: self.bloodied}
    - {do: standard}
  skirmisher:
    - {do: flee, if: self.health * 4 <= self.max_health and allies > 0}
    - {do: attack, where: target.bloodied}
    - {do: standard}
  support:
    - {do: any-healing, where: target.bloodied}
    - {do: any-buff, target: most-dangerous, if: round == 1}
    - {do: any-hindrance, target: most-dangerous, if: allies > 0}
    - {do: standard}
  random:
    - {do: anything, target: random}
