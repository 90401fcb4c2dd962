abilities:
  telling-blow:
    about: A Benefit. The attack takes 1 more point.
    tags: [example]
    params: {extra: 1}
    rules:
      - {when: before-damage, if: attack.benefit, modify: {impact: extra}}
  disarming-blow:
    about: A Benefit. The target cannot use its devices through its next turn.
    tags: [example]
    rules:
      - {when: after-critical, apply: {to: target, status: unarmed, until: end-of-next-turn}}
  off-balance:
    about: A Cost. The attacker has a Penalty on everything through its next turn.
    tags: [example]
    rules:
      - {when: after-fumble, apply: {to: self, status: hindered, until: end-of-next-turn}}
  mishap:
    about: A Cost, rolled on a d6. On 1-3 the target counterattacks, on 4-5 the attacker loses its next turn, and on 6 it loses 1 Will.
    tags: [example]
    rules:
      - when: after-fumble
        if: not attack.counterattack
        table:
          roll: d6
          1-3: {attack: {by: target, target: self}}
          4-5: {apply: {to: self, status: stunned, until: end-of-next-turn}}
          6: {damage: {to: self, amount: 1, attribute: will}}
