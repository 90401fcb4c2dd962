# The book leaves these to the QuestMaster's permission.
abilities:
  chameleon:
    about: Without armour, +1 Defence and +2 Stealth; twice that at rank III. At rank I it lapses for a round on a failed Concentration check.
    tags: [restricted]
    ranks: 3
    params: {bonus: [1, 1, 2]}
    rules:
      - if: not self.armoured and (rank > 1 or not self.chameleon)
        modify: {defence: bonus, stealth: 2 * bonus}
      - when: turn-start
        if: rank == 1 and not self.armoured
        check: {skill: concentration, else: {apply: {to: self, for: 1 round, modify: {}}}}
  darkvision:
    about: Sees three times as far in dim light; at rank II also 60 feet in darkness; at rank III at any distance.
    tags: [restricted]
    ranks: 3
  evil:
    about: Vulnerable to holy damage.
    tags: [restricted]
    free_picks: 1
    includes: [vulnerability: {type: holy}]
  fear-aura:
    about: Animals within 60 feet that can see have -1 Mental resistance; at rank II, all living creatures do.
    tags: [restricted, fear]
    ranks: 2
    rules:
      - to: others
        within: 60
        if: not target.blind and not target.unliving and (rank == 2 or target.animal)
        modify: {mental-resistance: -1}
  flying-ability:
    about: >-
      Flies at 20, 30, 60 or 120 feet, out of reach of melee except for a round after it attacks in melee.
      Without hover, one action of each turn goes on moving, unless it lands.
    tags: [restricted]
    ranks: 4
    includes: [land]
    params: {feet: [20, 30, 60, 120]}
    rules:
      - grant: airborne
      - {if: self.airborne, modify: {speed: feet - 20}}
      - {if: not self.has.hover, grant: must-move}
      - {when: before-attack, if: attack.melee and not target.airborne, apply: {status: swooping, to: self, for: 1 round}}
  land:
    about: A flier fights the rest of the encounter on foot. It is a free action.
    kind: action
    tags: [part]
    cost: {actions: 0}
    only_if: self.airborne
    rules:
      - apply: {to: self, grant: landed}
  good:
    about: Vulnerable to unholy damage.
    tags: [restricted]
    free_picks: 1
    includes: [vulnerability: {type: unholy}]
  hover:
    about: A flier need not keep moving.
    tags: [restricted]
    requires: {flying-ability: self.has.flying-ability}
  immune-to-fear:
    about: Nothing that is tagged fear affects it.
    tags: [restricted]
    immune: [fear]
  invisibility:
    about: >-
      With no gear: +1 Defence and +2 Stealth for a round; from rank II, unseen for 1, 3 or 10 rounds, with a Concentration
      check each round; from V for the whole encounter, at will. At VI its gear vanishes too.
    tags: [restricted]
    kind: action
    ranks: 6
    uses: [1 per encounter, 1 per encounter, 1 per encounter, 1 per encounter, unlimited, unlimited]
    only_if: not self.invisibility and (rank == 6 or not self.equipped)
    requires: {to carry no gear: rank == 6 or not self.equipped}
    params: {length: [1 round, 1 round, 3 rounds, 10 rounds, encounter, encounter]}
    rules:
      - apply:
          to: self
          for: length
          rules:
            - {if: rank == 1, modify: {defence: +1, stealth: +2}}
            - {if: rank > 1, grant: unseen}
            - {when: round-passes, check: {skill: concentration, else: {remove: this}}}
  large-size:
    about: A rank gives +1 Stamina, -1 Agility and 5 feet more of reach and zone of control; rank II also +1 Strength. Its hand does +1.
    tags: [restricted]
    ranks: 2
    rules:
      - modify: {stamina: rank, agility: -rank, strength: rank - 1, reach: 5 * rank, size: rank}
      - {if: weapon.hand and not weapon.hand-large-size, modify: {damage-check: +1}}
  natural-armour:
    about: +1 Resistance a rank, on top of any armour worn.
    tags: [restricted]
    ranks: 6
    rules:
      - modify: {resistance: rank}
  natural-attack:
    about: A claw or bite, with damage +0 at rank I and 1 more a rank.
    tags: [restricted]
    ranks: 5
    weapon: natural
    rules:
      - if: weapon.natural
        modify: {damage-check: rank - 1}
  poisonous-attacks:
    about: After an attack that wounds, a bare d10 at -4, -2 or +0 against Resistance deals damage by its margin.
    tags: [restricted, poison]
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
    about: >-
      Regains 1 Stamina at turn start, even while out: every 100 rounds at rank I, every 10 at II, and every round from III.
      At III only fire and acid can kill it, and those wounds close at 1 in 10 rounds. At IV it can die only in a scene that has its bane.
    tags: [restricted, regeneration]
    ranks: 4
    params: {period: [100, 10, 1, 1], bane: sunlight}
    counters: {burns: {lasts: day}}
    rules:
      # Burns that have been healed in some other way no longer count.
      - when: before-damaged
        if: rank == 3
        spend: {burns: self.burns - self.stamina-wounds}
      - when: before-damaged
        if: rank == 3 and (damage.fire or damage.acid)
        gain: {burns: damage.amount}
      - when: turn-start
        while_down: true
        if: rank == 3 and self.burns > 0 and round / 10 * 10 == round
        spend: burns
      - when: turn-start
        while_down: true
        if: (period == 1 or round / period * period == round) and self.stamina-wounds > self.burns
        heal: {to: self, amount: 1, track: stamina}
      - if: rank == 3 and self.stamina + self.stamina-wounds - self.burns > -10 and self.will > -4 or rank == 4 and not scene.bane
        grant: cannot-die
  sacred-ground-immunity:
    about: Sacred ground does not daze it.
    tags: [restricted]
  slow:
    about: Its speed is 5 feet.
    tags: [restricted]
    free_picks: 1
    rules:
      - {if: not self.has.flying-ability, modify: {speed: -15}}
  small-size:
    about: A rank gives -1 Strength and Stamina; rank II also +1 Agility. Its hand does -1.
    tags: [restricted]
    ranks: 2
    free_picks: [1, 3]
    rules:
      - modify: {strength: -rank, stamina: -rank, agility: rank - 1, size: -rank}
      - {if: weapon.hand and not weapon.hand-small-size, modify: {damage-check: -1}}
  undead:
    about: Fights on until it is destroyed at -6. Immune to poison and drowning, vulnerable to Positive lore, and dazed on sacred ground.
    tags: [restricted]
    immune: [poison, drowning]
    includes: [vulnerability: {type: positive-lore}]
    rules:
      - modify: {reserve: +2}
        grant: [unliving, destroyed-when-out]
      - if: scene.sacred-ground and not self.has.sacred-ground-immunity
        grant: [disadvantage, half-speed]
  vulnerability:
    about: Attacks of one type have +3 on their damage checks against it.
    tags: [restricted]
    repeatable: true
    free_picks: 1
    params: {type: fire}
    rules:
      - {if: defending and attack.type, modify: {incoming-damage-check: +3}}
