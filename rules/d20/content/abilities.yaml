# The book has no abilities. These are ours, to compare with and to copy.
abilities:
  momentum:
    about: Each hit in a row adds 1 to the damage of the next, up to 3. A miss loses it all.
    counters:
      streak: {max: 3}
    rules:
      - modify: {damage: self.streak}
      - when: after-hit
        gain: streak
      - when: after-miss
        reset: streak
  finishing-blow:
    about: Spends a streak of 2 for 2d6 more damage. It comes with momentum.
    kind: attack
    includes: [momentum]
    cost: {streak: 2}
    params: {bonus: 2d6}
    rules:
      - modify: {damage: bonus}
  serrated-edge:
    about: Each attack that wounds adds a stack of bleeding, up to 3, which lasts for 2 rounds.
    rules:
      - when: after-wounding
        apply: {status: bleeding, to: target, for: 2 rounds}
  dogged:
    about: After a miss, has +3 on attack rolls until it hits.
    params: {bonus: 3}
    rules:
      - when: after-miss
        apply:
          to: self
          modify: {attack-roll: bonus}
          rules:
            - when: after-hit
              remove: this
  riposte:
    about: Once a round, answers a melee attack that misses it with an attack at -2.
    uses: 1 per round
    rules:
      - when: missed-by-attack
        if: attack.melee
        attack: {target: attacker, attack-roll: -2}
  keen-eye:
    about: Its attacks are critical on 19 too; at rank II, on 18.
    ranks: 2
    rules:
      - if: roll.attack
        modify: {critical-range: rank}
  bone-breaker:
    about: Its critical hits deal triple damage, and give the target -1 Strength until a night's sleep.
    rules:
      - if: roll.attack
        modify: {critical-damage: +1}
      - when: after-critical
        apply: {to: target, until: long-rest, modify: {strength: -1}}
  reckless-swing:
    about: An attack with +4 damage that is a critical fail on 1 to 4. A critical fail also costs 2 HP.
    kind: attack
    params: {bonus: 4}
    rules:
      - modify: {damage: bonus, fumble-range: +3}
      - when: after-fumble
        damage: {to: self, amount: 2}
  cleave:
    about: Once a round, a melee attack that fells an enemy earns another attack.
    uses: 1 per round
    rules:
      - when: after-kill
        if: attacking and attack.melee
        attack: any
  first-cut:
    about: A hit on an unhurt target deals d6 more damage.
    params: {bonus: d6}
    rules:
      - when: before-damage
        if: target.hp == target.max_hp
        modify: {damage: bonus}
  shield-bash:
    about: On a melee hit, the target makes a Toughness roll at DR 12 or is stunned through its next turn. Cooldown 3 rounds.
    kind: attack
    only_if: attack.melee
    cooldown: 3 rounds
    params: {dr: 12}
    rules:
      - when: after-hit
        check:
          by: target
          skill: toughness
          difficulty: dr
          else: {apply: {status: stunned, to: target, until: end-of-next-turn}}
  blood-price:
    about: Pays 2 HP for +2 on an attack roll and d6 more damage, while it has over half its HP.
    kind: attack
    only_if: self.hp * 2 > self.max_hp
    cost: {health: 2}
    rules:
      - modify: {attack-roll: +2, damage: d6}
  bodyguard:
    about: Once a round, takes an attack meant for an ally that has fewer HP.
    uses: 1 per round
    rules:
      - when: ally-attacked
        if: ally.hp < self.hp
        redirect: self
  vengeance:
    about: Once an ally has fallen, has +2 on attack rolls and damage for the rest of the encounter.
    rules:
      - when: ally-falls
        apply: {to: self, modify: {attack-roll: +2, damage: +2}}
  fury:
    about: Damage from any source adds a stack of +1 damage, up to 3, for the rest of the encounter.
    rules:
      - when: damaged
        apply: {to: self, stacks: 3, modify: {damage: +1}}
  half-real:
    about: Takes half damage, rounded up, from anything but a spell.
    rules:
      - when: before-damaged
        if: not damage.spell
        reduce: damage.amount / 2
  fortune-favoured:
    about: May spend Luck to reroll its damage or healing, and does on a result of 2 or less.
    params: {at-most: 2}
    rules:
      - modify: {luck-on-damage: at-most, luck-on-healing: at-most}
  second-wind:
    about: Once a day, takes an action to regain d6 + 2 HP.
    kind: action
    uses: 1 per day
    params: {amount: d6+2}
    rules:
      - heal: {to: self, amount: amount}

  # These suit monsters.
  flurry:
    about: Has one more action a turn for each rank.
    ranks: 2
    rules:
      - modify: {actions: rank}
  regeneration:
    about: Regains 2 HP as its turn starts, unless fire has hurt it since its last.
    params: {amount: 2}
    rules:
      - when: turn-start
        if: not self.regeneration
        heal: amount
      - when: damaged
        if: damage.fire
        apply: {to: self, until: end-of-next-turn, rules: []}
  venom:
    about: One that it wounds makes a Toughness roll at DR 12, or is sickened for 3 rounds.
    tags: [poison]
    params: {dr: 12}
    rules:
      - when: after-wounding
        check:
          by: target
          skill: toughness
          difficulty: dr
          tags: [poison]
          else: {apply: {status: sickened, to: target, for: 3 rounds}}
  life-drain:
    about: Regains half of the damage that it deals, rounded down.
    rules:
      - when: deals-damage
        heal: damage.amount / 2
  dread:
    about: One that attacks it first makes a Presence roll at DR 12, or loses d2 Psyche.
    params: {dr: 12, amount: d2}
    rules:
      - when: attacked
        if: attacker.max_psyche > 0
        check:
          by: attacker
          skill: presence
          difficulty: dr
          tags: [fear]
          else: {damage: {to: attacker, amount: amount, track: psyche}}
  death-burst:
    about: When it falls, it deals d4 fire damage to whoever felled it.
    params: {amount: d4}
    rules:
      - when: falls
        damage: {to: attacker, amount: amount, type: fire}
  fire-breath:
    about: An action that deals 2d6 fire damage to every enemy. It recharges on a 5 or 6.
    kind: action
    tags: [fire]
    uses: 1 per encounter
    recharge: d6 >= 5
    params: {amount: 2d6}
    rules:
      - damage: {to: enemies, amount: amount}
