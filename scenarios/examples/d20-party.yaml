system: d20
about: Can a fighter, a caster and a healer, with a little Luck, bring down a troll?
abilities:
  frost-bolt:
    kind: spell
    rules:
      - damage: {to: target, amount: d8}
  mend:
    kind: spell
    rules:
      - heal: {to: target, amount: d6}
  regrowth:
    rules:
      - when: turn-start
        heal: 1
  two-claws:
    rules:
      - modify: {actions: +1}
strategies:
  blaster:
    - {do: frost-bolt}
  healer:
    - {do: mend, target: ally, if: target.wounds >= 4}
    - {do: attack}
creatures:
  fighter:
    pc: true
    skills: {strength: 3, agility: 1}
    hp: 14
    luck: 2
    weapon: {damage: d10}
    armour: d4
  wizard:
    pc: true
    skills: {agility: 1, presence: 3}
    hp: 8
    luck: 2
    weapon: {damage: d4}
    abilities: [frost-bolt]
    strategy: blaster
  priest:
    pc: true
    skills: {strength: 1, presence: 2}
    hp: 10
    luck: 1
    weapon: {damage: d6}
    armour: d2
    abilities: [mend]
    strategy: healer
  troll:
    skills: {strength: 3, agility: -1}
    hp: 36
    weapon: {damage: d8+1}
    armour: d2
    defence: dodge
    abilities: [regrowth, two-claws]
sides:
  party: [fighter, wizard, priest]
  boss: [troll]
expect:
  - {metric: win_rate, side: party, min: 30%, max: 68%}
  - {metric: rounds, max: 18}
