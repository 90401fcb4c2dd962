# Any creature's script can do those that are tagged basic. The standard strategy tries one out when its hint holds,
# and lookahead weighs all that have a hint, even a false one.
abilities:
  defend:
    about: Advantage on Defence until the next turn starts.
    kind: action
    tags: [basic]
    hint: false
    rules:
      - apply: {status: defending, to: self, for: 1 round}
  parry:
    about: Readies one parry until the next turn starts. Needs a melee weapon or a shield.
    kind: action
    tags: [basic]
    hint: self.has.unarmed-parry > 0 and weapon.unarmed and adjacent_enemies > 0
    only_if: self.can_parry and (self.shielded or not self.disarmed or self.has.unarmed-parry)
    rules:
      - apply: {status: parrying, to: self, for: 1 round}
  ready:
    about: Readies an attack on the first enemy to move into reach before the next turn starts.
    kind: action
    tags: [basic]
    rules:
      - apply:
          to: self
          for: 1 round
          rules:
            - {when: enemy-approaches, attack: target, remove: this}
  ready-counter:
    about: Readies an attack on the first enemy in reach to attack it before its next turn starts. It follows that attack.
    kind: action
    tags: [basic]
    rules:
      - apply:
          to: self
          for: 1 round
          rules:
            - {when: [hit-by-attack, missed-by-attack], if: reachable, attack: attacker, remove: this}
  ready-cover:
    about: Readies an attack on the first enemy in reach to attack an ally before its next turn starts. It follows that attack.
    kind: action
    tags: [basic]
    rules:
      - apply:
          to: self
          for: 1 round
          rules:
            - {when: ally-attacked, if: reachable, attack: attacker, remove: this}
  aid:
    about: An ally in the next square adds half the helper's skill to its next roll of that skill; +3 at most from all helpers.
    kind: action
    tags: [basic]
    uses: 1 per round
    target: ally
    range: 5
    only_if: distance > 0
    params: {skill: attack-melee}
    rules:
      - apply:
          to: target
          stacks: 3
          count: self.skill / 2
          rules:
            - {if: roll.skill and not roll.passive, modify: {roll: +1}}
            - {when: after-roll, if: roll.skill, remove: this}
  reload:
    about: Spends a boon to regain one use of the first listed attack, spell attack or Specialise ability that has been used.
    kind: action
    tags: [basic]
    hint: self.boon or house.reload_with_advantage and self.defending
    only_if: self.reloadable > 0 and (house.reload_with_boon and self.boon or house.reload_with_advantage and self.defending)
    rules:
      - restore: {tag: [attack, spell-attack, speciality]}
      - if: not (house.reload_with_boon and self.boon)
        remove: defending
      - if: house.reload_with_boon
        spend: boon
  concentrate:
    about: A Concentration check of 6 gains a boon.
    kind: action
    tags: [basic]
    hint: false
    only_if: not self.boon
    rules:
      - check: {skill: concentration, then: {gain: boon}}
  cancel-bane:
    about: Is rid of a bane.
    kind: action
    tags: [basic]
    hint: false
    rules:
      - spend: bane
  first-aid:
    about: A Craft check of 8 makes a dying ally in the next square stable.
    kind: action
    tags: [basic]
    range: 5
    rules:
      - check: {skill: craft, tags: [first-aid], difficulty: 8, then: {stabilise: target}}
  put-out-flames:
    about: A Concentration check of 6 puts out the flames on oneself.
    kind: action
    tags: [basic]
    hint: self.on-fire
    rules:
      - check: {skill: concentration, then: {remove: on-fire}}
  lie-down:
    about: Drops prone, as a free action.
    kind: action
    tags: [basic]
    cost: {actions: 0}
    rules:
      - apply: {status: prone, to: self}

  grapple:
    about: An Attack melee check against Defence, with 2 for each step of size between them, starts a grapple. If it fails, the target has a free attack.
    kind: action
    tags: [basic]
    range: 5
    only_if: not self.grappling and not target.grappling and (self.airborne or target.grounded or not target.airborne)
    rules:
      - check:
          skill: attack-melee
          tags: [grapple]
          bonus: 2 * (self.size - target.size)
          against: defence
          then:
            apply: [{status: grappling, to: target}, {status: grappling, to: self, by: target}]
          else:
            attack: {by: target, target: self, free: true}
  damage-opponent:
    about: In a grapple, Attack melee against Attack melee, and then Melee damage against Resistance.
    kind: action
    tags: [basic]
    hint: self.grappling
    only_if: target.gave.grappling and not self.locked
    rules:
      - check:
          skill: attack-melee
          tags: [grapple]
          bonus: 2 * (self.size - target.size)
          against: attack-melee
          then:
            check: {skill: melee-damage, against: resistance, then: {damage: {amount: check.levels, track: stamina}}}
  escape-grapple:
    about: Attack melee against Attack melee ends a grapple.
    kind: action
    tags: [basic]
    hint: self.grappling
    only_if: target.gave.grappling and not self.locked
    rules:
      - check:
          skill: attack-melee
          tags: [grapple]
          bonus: 2 * (self.size - target.size)
          against: attack-melee
          then:
            remove: [{status: grappling, from: self}, {status: grappling, from: target}]
  escape-lock:
    about: Attack melee against Attack melee ends a lock.
    kind: action
    tags: [basic]
    hint: self.locked
    only_if: target.gave.locked
    rules:
      - check:
          skill: attack-melee
          tags: [grapple]
          bonus: 2 * (self.size - target.size)
          against: attack-melee
          then: {remove: locked}

  # These three need the house rule automatic_fire.
  automatic-fire:
    about: Three attacks at -1, which carry no abilities.
    kind: action
    tags: [basic]
    hint: house.automatic_fire
    only_if: house.automatic_fire and weapon.automatic and self.ammunition >= 3
    rules:
      - attack:
          - &burst {target: target, attack-roll: -1, abilities: false}
          - *burst
          - *burst
  full-automatic-fire:
    about: Nine bullets make three attacks at -2, which carry no abilities and deal double wounds.
    kind: action
    tags: [basic]
    hint: house.automatic_fire
    only_if: house.automatic_fire and weapon.automatic and self.ammunition >= 9
    rules:
      - spend: {ammunition: 6}
        attack:
          - &full {target: target, attack-roll: -2, abilities: false, grant: double-wounds}
          - *full
          - *full
  suppressing-fire:
    about: Nine bullets cover a 30-foot square for a round. An enemy that enters it is attacked at -3.
    kind: action
    tags: [basic]
    only_if: house.automatic_fire and weapon.automatic and self.ammunition >= 9
    rules:
      - spend: {ammunition: 9}
        apply: {status: covering-fire, to: self, for: 1 round}
        zone:
          at: target
          square: 30
          for: 1 round
          rules:
            - when: enters-zone
              attack: {by: source, target: self, attack-roll: -3, abilities: false, grant: paid-for}
      # The last nine bullets still cover the square, but leave none for this turn's other action.
      - if: self.ammunition == 0
        apply: {to: self, grant: unloaded, rules: [{when: turn-end, remove: this}]}

  # These come with gear, creatures or house rules, and are not picked.
  ammunition:
    about: A ranged weapon has only so many shots in an encounter. Several weapons that include it draw on one supply.
    tags: [part, supply]
    params: {rounds: 20}
    counters: {ammunition: {}}
    rules:
      - {when: encounter-start, gain: {ammunition: rounds}}
      - {when: before-attack, if: weapon.ranged and not self.paid-for, spend: ammunition}
      - {when: [after-attack, turn-start], if: self.ammunition == 0 and not self.covering-fire, apply: {status: out-of-ammunition, to: self}}
  torch:
    about: It carries a light, which reaches 30 feet.
    tags: [part]
    rules:
      - when: encounter-start
        apply: [{status: shining, to: self}, {status: lit, to: self}, {status: lit, to: others, within: 30, for: 1 round}]
  untrained-attacks:
    about: Under the house rule any_attack_ability, a script can name any attack ability, at -3 to attack and -1 to damage.
    tags: [part]
    borrows: {tag: attack, modify: {attack-roll: -3, damage-check: -1}}
  timid:
    about: It notes that it has been attacked, for the strategy retaliate.
    tags: [part]
    rules:
      - {when: attacked, apply: {status: provoked, to: self}}

strategies:
  retaliate:
    - {do: pass, if: not self.provoked}
