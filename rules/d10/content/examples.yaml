# These are not in the book. They are homebrew of our own, to use, copy and compare with.
abilities:
  combo-meter:
    about: Each hit gains 1 combo, up to 3, and a miss loses them all.
    tags: [example]
    counters: {combo: {max: 3}}
    rules:
      - {when: after-hit, gain: combo}
      - {when: after-miss, reset: combo}
  finisher:
    about: Spends 3 combo for +5 on the damage check. It brings combo-meter with it.
    kind: attack
    tags: [example]
    includes: [combo-meter]
    cost: {combo: 3}
    params: {bonus: 5}
    rules:
      - modify: {damage-check: bonus}
  rending-blows:
    about: Each wounding attack lowers the target's Resistance by 1 for the encounter, 3 times at most.
    tags: [example]
    rules:
      - when: after-wounding
        apply: {to: target, stacks: 3, modify: {resistance: -1}}
  dogged:
    about: Once a round, a miss earns a boon.
    tags: [example]
    uses: 1 per round
    rules:
      - {when: after-miss, gain: boon}
  staggering-critical:
    about: A hit on a natural 10 dazes the target for a round.
    tags: [example]
    rules:
      - when: after-critical
        apply: {status: dazed, to: target, for: 1 round}
  follow-through:
    about: Once a round, felling an enemy earns one more attack.
    tags: [example]
    uses: 1 per round
    rules:
      - {when: after-kill, attack: any}
  merciless:
    about: Once in an encounter, a hit on a target with 2 or more wounds has +4 on its damage check. A miss does not spend it.
    tags: [example]
    uses: 1 per encounter
    params: {bonus: 4}
    rules:
      - when: before-damage
        if: target.wounds >= 2
        modify: {damage-check: bonus}
  fuelled-by-pain:
    about: Damage from any source gives +1 on damage checks for the encounter, 3 times at most.
    tags: [example]
    rules:
      - when: damaged
        apply: {to: self, stacks: 3, modify: {damage-check: +1}}
  step-in:
    about: Once a round, it takes on an attack that is meant for an ally with less health.
    tags: [example]
    uses: 1 per round
    rules:
      - when: ally-attacked
        if: ally.health < self.health
        redirect: self
  vow-of-vengeance:
    about: When an ally falls, it has +2 on attack and damage checks through its next turn.
    tags: [example]
    rules:
      - when: ally-falls
        apply: {to: self, until: end-of-next-turn, modify: {attack-roll: +2, damage-check: +2}}
  roll-with-it:
    about: Twice in an encounter, damage is reduced by 1.
    tags: [example]
    uses: 2 per encounter
    rules:
      - {when: before-damaged, reduce: 1}
  mirror-ward:
    about: Once in an encounter, damage is turned back on whoever deals it.
    tags: [example]
    uses: 1 per encounter
    rules:
      - {when: before-damaged, redirect: attacker}
  chaos-bolt:
    about: Twice in an encounter, a d6 decides. On 1 the caster takes 1 damage; on 2 or 3 a target within 30 feet is dazed for a round; on 4 or 5 it takes 1; on 6, 3.
    kind: spell
    tags: [example]
    uses: 2 per encounter
    range: 30
    rules:
      - table:
          roll: d6
          1: {damage: {to: self, amount: 1}}
          2-3: {apply: {status: dazed, to: target, for: 1 round}}
          4-5: {damage: 1}
          6: {damage: 3}
  haymaker:
    about: +3 on the damage check of a melee attack, every second round.
    kind: attack
    tags: [example]
    cooldown: 2 rounds
    only_if: attack.melee
    params: {bonus: 3}
    rules:
      - modify: {damage-check: bonus}
  scorching-breath:
    about: Every enemy within 15 feet takes 1 fire damage. Once used, it comes back on a 5 or 6 of a d6 at turn start.
    kind: action
    tags: [example]
    uses: 1 per encounter
    recharge: d6 >= 5
    params: {amount: 1}
    rules:
      - damage: {to: enemies, within: 15, amount: amount, type: fire}
  steel-yourself:
    about: Once in an encounter, an action gives 2 temporary health.
    kind: action
    tags: [example]
    uses: 1 per encounter
    params: {amount: 2}
    rules:
      - gain: {temporary-health: amount}
  blood-price:
    about: Pays 1 Stamina for +2 on the attack check and +4 on the damage check.
    kind: attack
    tags: [example]
    cost: {health: 1}
    rules:
      - modify: {attack-roll: +2, damage-check: +4}
  overexert:
    about: Once in an encounter, +6 on the damage check. Each use then costs 1 Strength until a long rest.
    kind: attack
    tags: [example]
    uses: 1 per encounter
    rules:
      - modify: {damage-check: +6}
      - when: after-attack
        apply: {to: self, until: long-rest, stacks: 5, modify: {strength: -1}}
