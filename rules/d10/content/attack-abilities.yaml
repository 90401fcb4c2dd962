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
      # Another ability's check may yet spend the boon that gave the advantage.
      - {when: before-damage, if: attack.edge > 0, modify: {damage-check: bonus}}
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
  blinding-strike:
    about: An unarmed hit whose total is above the target's Resistance DC blinds it for a round.
    kind: attack
    uses: 1 per encounter
    tags: [unarmed-only]
    only_if: attack.unarmed
    rules:
      - when: after-hit
        if: attack.total > target.resistance-dc and (attack.damage > 0 or not house.riders_need_damage)
        apply: {status: blind, to: target, for: 1 round}
  crippling-attack:
    about: An unarmed hit that wounds, with a total above the target's Resistance DC, disarms it for a round; or hobbles it.
    kind: attack
    uses: 1 per encounter
    tags: [unarmed-only]
    only_if: attack.unarmed
    params: {effect: disarmed}
    rules:
      - when: after-wounding
        if: attack.total > target.resistance-dc
        apply: {status: effect, to: target, for: 1 round}
  dirty-fighting:
    about: An Attack melee check against Perception gives the attack +3 on its damage check. Once on each target.
    kind: attack
    uses: 1 per target
    params: {bonus: 3}
    rules:
      - check: {skill: attack-melee, against: perception, then: {modify: {damage-check: bonus}}}
  fast-footwork:
    about: +3 Defence for a round against attackers who are not armed.
    kind: attack
    uses: 1 per encounter
    params: {bonus: 3}
    rules:
      - apply:
          to: self
          for: 1 round
          rules:
            - {if: defending and (not attacker.armed or attacker.disarmed), modify: {defence: bonus}}
  feint:
    about: >-
      Personality against Personality (or, by its parameters, Manipulation against Defence) stops the target dodging this
      attack; or, with moment after-attack, the next one within a round.
    kind: attack
    uses: 1 per encounter
    params: {skill: personality, against: personality, moment: before-attack}
    rules:
      - when: moment
        check:
          skill: skill
          against: against
          then:
            apply:
              to: target
              for: 1 round
              rules:
                - {when: attacked, if: from_source, grant: cannot-dodge, remove: this}
  ki-attack:
    about: +2 on the damage check of an unarmed attack; +3 at rank II.
    kind: attack
    ranks: 2
    uses: 1 per encounter
    tags: [unarmed-only]
    only_if: attack.unarmed
    params: {bonus: [2, 3]}
    rules:
      - modify: {damage-check: bonus}
  knockdown:
    about: After a melee hit, Strength plus the wounds dealt against the better of Resistance and Mobility leaves the target prone.
    kind: attack
    uses: 1 per encounter
    only_if: attack.melee
    rules:
      - when: after-hit
        check:
          skill: strength
          bonus: attack.damage
          against: [resistance, mobility]
          then:
            apply: {status: prone, to: target}
  manoeuvring-attack:
    about: >-
      Moves 10 feet to reach a target and attacks it. If it is in reach already, it attacks and moves 10 feet away; in
      melee it keeps that for the last action of its turn.
    kind: attack
    uses: 1 per encounter
    range: 1000
    only_if: >-
      not self.held and (attack.in_reach and (attack.ranged or actions_left == 1) or
      not attack.in_reach and attack.melee and distance <= 15 + 5 * max(self.size, 0) and (self.airborne or not target.airborne))
    counters: {closed-in: {max: 1}}
    rules:
      - if: attack.melee and not attack.in_reach
        move: {feet: 10, direction: toward}
        gain: closed-in
      - when: after-attack
        if: not self.closed-in
        move: {feet: 10, direction: away}
      - {when: after-attack, reset: closed-in}
  paralyzing-touch:
    about: After an unarmed hit, a further attack check against Resistance paralyzes the target for a round.
    kind: attack
    uses: 1 per encounter
    tags: [unarmed-only]
    only_if: attack.unarmed
    rules:
      - when: after-hit
        if: attack.damage > 0 or not house.riders_need_damage
        check:
          skill: attack-melee
          against: resistance
          then:
            apply: {status: paralyzed, to: target, for: 1 round}
  parry-stance:
    about: Readies a parry for a round, without an action.
    kind: attack
    uses: 1 per encounter
    only_if: self.can_parry and not self.parrying and (self.shielded or not self.disarmed or self.has.unarmed-parry)
    rules:
      - apply: {status: parrying, to: self, for: 1 round}
  round-kick:
    about: An unarmed attack becomes a kick, with +1 on both its checks; +2 at rank II.
    kind: attack
    ranks: 2
    uses: 1 per encounter
    tags: [unarmed-only]
    only_if: attack.unarmed
    weapon: kick
    rules:
      - modify: {attack-roll: rank, damage-check: rank}
  running-jump-kick:
    about: After a straight move of 10 feet, an unarmed attack becomes a kick with +2 on its damage check; +3 at rank II.
    kind: attack
    ranks: 2
    uses: 1 per encounter
    tags: [unarmed-only]
    only_if: attack.unarmed and moved_straight >= 10
    weapon: kick
    params: {bonus: [2, 3]}
    rules:
      - modify: {damage-check: bonus}
  stunning-strike:
    about: A bare hand attacks at -1. A hit whose total is above the target's Resistance DC stuns it for a round.
    kind: attack
    uses: 1 per encounter
    tags: [unarmed-only]
    only_if: attack.hand
    rules:
      - modify: {attack-roll: -1}
      - when: after-hit
        if: attack.total > target.resistance-dc and (attack.damage > 0 or not house.riders_need_damage)
        apply: {status: stunned, to: target, for: 1 round}
  sweeping-attack:
    about: One melee attack falls on two adjacent enemies (three at rank II), at -2 to attack and -1 to damage.
    kind: attack
    ranks: 2
    uses: 1 per encounter
    only_if: attack.melee and adjacent_enemies >= 2
    rules:
      - spread: {targets: rank + 1}
        modify: {attack-roll: -2, damage-check: -1}
  two-weapon-fighting:
    about: One more attack follows with the off-hand weapon, and both are at -1.
    kind: attack
    uses: 1 per encounter
    requires: {a weapon in its off_hand: self.off_hand}
    only_if: self.off_hand and not self.disarmed
    rules:
      - modify: {attack-roll: -1}
      - when: after-attack
        attack: {target: any, weapon: off-hand, attack-roll: -1}
