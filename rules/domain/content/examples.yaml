abilities:
  momentum:
    about: Each hit gains 1 flow, up to 3, and a miss loses it all. Each flow is a Bonus on attacks.
    tags: [example]
    counters: {flow: {max: 3}}
    rules:
      - {when: after-hit, gain: flow}
      - {when: after-miss, reset: flow}
      - {if: roll.attack, modify: {roll: self.flow}}
  finishing-move:
    about: Comes with momentum. An attack spends 2 flow to take 2 more points.
    tags: [example]
    kind: attack
    includes: [momentum]
    cost: {flow: 2}
    params: {extra: 2}
    rules:
      - modify: {impact: extra}
  creeping-doubt:
    about: Each hit leaves a doubt for 2 rounds, up to 3. Each doubt is a Penalty in the spiritual domain.
    tags: [example]
    params: {most: 3}
    rules:
      - {when: after-hit, apply: {to: target, for: 2 rounds, stacks: most, modify: {spiritual: -1}}}
  venom:
    about: Once an encounter, a hit on Body poisons. The target loses 1 Body at the start of each of its next 2 turns.
    tags: [example]
    uses: 1 per encounter
    params: {length: 2}
    rules:
      - when: after-wounding
        if: harms.body
        apply:
          to: target
          for: length rounds
          rules:
            - {when: turn-start, damage: {to: self, amount: 1, attribute: body, type: poison}}
  dogged:
    about: After a miss, +2 on action rolls through its next turn.
    tags: [example]
    params: {bonus: 2}
    rules:
      - {when: after-miss, apply: {to: self, until: end-of-next-turn, modify: {roll: bonus}}}
  rallying-blow:
    about: An attack with a Benefit restores 1 Will to everybody on its side.
    tags: [example]
    rules:
      - {when: after-critical, heal: {to: side, amount: 1, attribute: will}}
  cleave:
    about: Once a round, putting an enemy out earns another attack.
    tags: [example]
    uses: 1 per round
    rules:
      - {when: after-kill, attack: any}
  executioner:
    about: A hit takes 1 more point from a target that has lost half of the attribute.
    tags: [example]
    params: {extra: 1}
    rules:
      - when: before-damage
        if: >-
          harms.body and target.body <= target.body-wounds or harms.mind and target.mind <= target.mind-wounds
          or harms.will and target.will <= target.will-wounds
        modify: {impact: extra}
  fury:
    about: Damage from any source is a Bonus in the physical domain for the rest of the encounter, up to 2 times.
    tags: [example]
    params: {most: 2}
    rules:
      - {when: damaged, apply: {to: self, stacks: most, modify: {physical: +1}}}
  bodyguard:
    about: Once a round, takes an attack on the Body of an ally that has less Body left.
    tags: [example]
    uses: 1 per round
    rules:
      - {when: ally-attacked, if: harms.body and ally.body < self.body, redirect: self}
  avenger:
    about: When an ally falls, attacks whoever felled it.
    tags: [example]
    rules:
      - {when: ally-falls, attack: attacker}
  thick-hide:
    about: Twice an encounter, an attack on its Body takes 1 point less.
    tags: [example]
    uses: 2 per encounter
    params: {amount: 1}
    rules:
      - {when: before-damaged, if: defending and harms.body, reduce: amount}
  mirror-ward:
    about: Once an encounter, the damage of an attack on its Mind falls on the attacker instead.
    tags: [example]
    uses: 1 per encounter
    rules:
      - when: before-damaged
        if: defending and harms.mind
        damage: {to: attacker, amount: damage.amount, attribute: mind}
        reduce: damage.amount
  wild-magic:
    about: An action, rolled on a d6. On 1 the caster loses 1 Mind, on 2-3 the target is hindered for 2 rounds, on 4-5 it loses 1 Mind, and on 6 every enemy does.
    tags: [example]
    kind: action
    target: enemy
    rules:
      - table:
          roll: d6
          1: {damage: {to: self, amount: 1, attribute: mind}}
          2-3: {apply: {to: target, status: hindered, for: 2 rounds}}
          4-5: {damage: {to: target, amount: 1, attribute: mind}}
          6: {damage: {to: enemies, amount: 1, attribute: mind}}
  sweeping-blow:
    about: One attack roll counts against 2 enemies. It is ready again 3 rounds later.
    tags: [example]
    kind: attack
    only_if: enemies > 1
    cooldown: 3 rounds
    params: {count: 2}
    rules:
      - spread: {targets: count}
  fire-breath:
    about: An action. Every enemy loses 1 Body, with no roll. It comes back on a 5 or 6 on a d6, rolled each turn.
    tags: [example]
    kind: action
    uses: 1 per encounter
    recharge: d6 >= 5
    params: {amount: 1}
    rules:
      - damage: {to: enemies, amount: amount, attribute: body, type: fire}
  stoneskin:
    about: An action, once a day. An ally, or oneself, gains 2 temporary health, which is lost before Body.
    tags: [example]
    kind: action
    uses: 1 per day
    params: {amount: 2}
    rules:
      - gain: {temporary-health: amount, to: target}
  blood-magic:
    about: A magical attack costs 1 Body, and has +3 on its multiplier. It is used only with more than 2 Body left.
    tags: [example]
    kind: attack
    only_if: weapon.magical and self.body > 2
    cost: {health: 1}
    params: {bonus: 3}
    rules:
      - modify: {roll: bonus}
  overreach:
    about: Once an encounter, an attack takes 2 more points. Each use is a Penalty on everything until a long rest.
    tags: [example]
    kind: attack
    uses: 1 per encounter
    params: {extra: 2}
    rules:
      - modify: {impact: extra}
      - {when: after-attack, apply: {to: self, until: long-rest, stacks: 5, modify: {multiplier: -1}}}
  second-chance:
    about: Once a day, a failed action roll is made again.
    tags: [example]
    uses: 1 per day
    rules:
      - {when: roll-fails, reroll: {bonus: 0}}
  swift:
    about: One more action in each turn, for a creature that has to face a party alone.
    tags: [example]
    rules:
      - modify: {actions: +1}
  unshakeable:
    about: Cannot be stunned. Without it, a party's Benefits can keep a lone creature from ever acting.
    tags: [example]
    immune: [stun]
