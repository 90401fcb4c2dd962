abilities:
  improved-initiative:
    about: +2 on initiative.
    params: {bonus: 2}
    rules:
      - modify: {initiative: bonus}
  martial-arts:
    about: Counts as armed, with +2 on the damage checks of a hand or foot; at rank II, +1 on their attack checks too.
    ranks: 2
    params: {damage: 2, attack: [0, 1]}
    rules:
      - grant: armed
      - if: weapon.hand or weapon.kick
        modify: {damage-check: damage, attack-roll: attack}
  rage:
    about: For 2 rounds (3 at rank II), +2 on attack and damage checks, and no dodging.
    kind: action
    ranks: 2
    uses: 1 per day
    params: {bonus: 2, length: [2, 3]}
    rules:
      - apply: {to: self, for: length rounds, modify: {attack-roll: bonus, damage-check: bonus}, grant: cannot-dodge}
  unarmed-dodge:
    about: +1 Defence a rank, with no armour and no encumbrance.
    ranks: 2
    params: {bonus: [1, 2]}
    rules:
      - if: not self.armoured and self.encumbrance == 0
        modify: {defence: bonus}
