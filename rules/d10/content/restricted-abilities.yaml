abilities:
  natural-armour:
    about: +1 Resistance a rank, on top of any armour worn.
    ranks: 6
    rules:
      - modify: {resistance: rank}
  natural-attack:
    about: A claw or bite, with damage +0 at rank I and 1 more a rank.
    ranks: 5
    weapon: natural
    rules:
      - if: weapon.natural
        modify: {damage-check: rank - 1}
  poisonous-attacks:
    about: After an attack that wounds, a bare d10 at -4, -2 or +0 against Resistance deals damage by its margin.
    ranks: 3
    params: {potency: [-4, -2, 0]}
    rules:
      - when: after-wounding
        check:
          bonus: potency
          against: resistance
          then:
            damage: {to: target, amount: check.levels, track: stamina}
  regenerate:
    about: Regains 1 Stamina at turn start, even while out, every 100 rounds at rank I, 10 at rank II, and every round from III.
    ranks: 4
    params: {period: [100, 10, 1, 1]}
    rules:
      - when: turn-start
        while_down: true
        if: period == 1 or round / period * period == round
        heal: {to: self, amount: 1, track: stamina}
