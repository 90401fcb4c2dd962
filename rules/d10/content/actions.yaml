# Any creature's script can do these.
abilities:
  defend:
    about: Advantage on Defence until the next turn starts.
    kind: action
    rules:
      - apply: {status: defending, to: self, for: 1 round}
  parry:
    about: Readies one parry until the next turn starts. Needs a melee weapon or a shield.
    kind: action
    only_if: self.can_parry
    rules:
      - apply: {status: parrying, to: self, for: 1 round}
