# The book says how a spell is cast, but has none. These are ours.
abilities:
  fire-bolt:
    about: Deals d8 fire damage.
    kind: spell
    tags: [fire]
    params: {amount: d8}
    rules:
      - damage: {to: target, amount: amount}
  hailstorm:
    about: Deals d4 damage to every enemy. Cooldown 2 rounds.
    kind: spell
    cooldown: 2 rounds
    params: {amount: d4}
    rules:
      - damage: {to: enemies, amount: amount}
  mend:
    about: Restores d8 HP to the caster or an ally.
    kind: spell
    params: {amount: d8}
    rules:
      - heal: {to: target, amount: amount}
  soothe:
    about: Restores d4 Psyche to the caster or an ally.
    kind: spell
    params: {amount: d4}
    rules:
      - heal: {to: target, amount: amount, track: psyche}
  stone-skin:
    about: Gives the caster d6 + 2 temporary health, if it has none.
    kind: spell
    only_if: self.temporary-health == 0
    params: {amount: d6+2}
    rules:
      - gain: {temporary-health: amount}
  mirror-ward:
    about: The next damage that another deals to the caster is dealt to that creature instead.
    kind: spell
    rules:
      - apply:
          to: self
          rules:
            - when: before-damaged
              if: not from_source
              redirect: attacker
              remove: this
  jinx:
    about: For 3 rounds, the target's skill rolls are critical fails on 1 to 5.
    kind: spell
    target: enemy
    only_if: not target.jinx
    rules:
      - apply: {to: target, for: 3 rounds, modify: {fumble-range: +4}}
  wild-surge:
    about: On a d6, 1 deals d4 to the caster, 2 to 4 deal d10 to the target, 5 stuns it, and 6 deals d6 to every enemy.
    kind: spell
    rules:
      - table:
          roll: d6
          1: {damage: {to: self, amount: d4}}
          2-4: {damage: {to: target, amount: d10}}
          5: {apply: {status: stunned, to: target, until: end-of-next-turn}}
          6: {damage: {to: enemies, amount: d6}}
  forbidden-word:
    about: Deals 3d6 damage. The caster has 1 less Presence until a night's sleep, and that stacks.
    kind: spell
    params: {amount: 3d6}
    rules:
      - apply: {status: drained, to: self, until: long-rest}
      - damage: {to: target, amount: amount}
