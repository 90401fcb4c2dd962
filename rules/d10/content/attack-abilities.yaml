abilities:
  daze:
    about: After a melee hit, a further attack check against Resistance dazes the target for a round; at rank II it stuns.
    kind: attack
    ranks: 2
    uses: 1 per encounter
    only_if: attack.melee
    params: {condition: [dazed, stunned]}
    rules:
      - when: after-hit
        check:
          skill: attack-melee
          against: resistance
          then:
            apply: {status: condition, to: target, for: 1 round}
  defensive-stance:
    about: +2 Defence for a round.
    kind: attack
    uses: 1 per encounter
    params: {bonus: 2}
    rules:
      - apply: {to: self, for: 1 round, modify: {defence: bonus}}
  fast-attack:
    about: One more attack follows, at -1.
    kind: attack
    uses: 1 per encounter
    params: {penalty: 1}
    rules:
      - when: after-attack
        attack: {target: any, attack-roll: -penalty}
  power-attack:
    about: +2 on the damage check.
    kind: attack
    uses: 1 per encounter
    params: {bonus: 2}
    rules:
      - modify: {damage-check: bonus}
  powerful-charge:
    about: +3 on the damage check of a melee attack that follows a straight move of 20 feet.
    kind: attack
    uses: 1 per encounter
    only_if: attack.melee and moved_straight >= 20
    params: {bonus: 3}
    rules:
      - modify: {damage-check: bonus}
  sneaky-attack:
    about: +3 on the damage check of an attack made with advantage.
    kind: attack
    uses: 1 per encounter
    only_if: attack.edge > 0
    params: {bonus: 3}
    rules:
      - modify: {damage-check: bonus}
  sure-strike:
    about: +2 on the attack check; +4 at rank II.
    kind: attack
    ranks: 2
    uses: 1 per encounter
    params: {bonus: [2, 4]}
    rules:
      - modify: {attack-roll: bonus}
  tactical-strike:
    about: The attacker gains a boon, hit or miss.
    kind: attack
    uses: 1 per encounter
    rules:
      - when: after-attack
        gain: boon
  trip:
    about: After a melee hit, a further attack check against the better of Resistance and Mobility leaves the target prone.
    kind: attack
    uses: 1 per encounter
    only_if: attack.melee
    rules:
      - when: after-hit
        check:
          skill: attack-melee
          against: [resistance, mobility]
          then:
            apply: {status: prone, to: target}
