statuses:
  dazed:
    about: Disadvantage on everything but Resistance, and half speed.
    grant: [disadvantage, half-speed]
  exhausted: {extends: dazed}
  confused: {extends: dazed}
  stunned:
    about: As dazed, and it can neither act nor dodge.
    grant: [disadvantage, half-speed, cannot-act, cannot-dodge]
  paralyzed:
    about: It can neither act nor dodge.
    grant: [cannot-act, cannot-dodge]
  blind:
    about: It cannot dodge, and attacks at a disadvantage.
    grant: [cannot-dodge, attack-disadvantage]
  prone:
    about: In melee it cannot dodge and attacks at a disadvantage, until it spends an action to stand.
    grant: prone
    rules:
      - if: attack.melee
        grant: [cannot-dodge, attack-disadvantage]
  defending:
    about: Advantage on Defence.
    grant: defence-advantage
  parrying:
    about: It tries to parry the next melee hit.
    grant: parry-ready
