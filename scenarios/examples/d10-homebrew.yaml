system: d10
about: Is a new ability that wears armour down worth as much as the book's Power Attack and Rage?
statuses:
  sundered:
    stacks: 2
    modify: {resistance: -1}
abilities:
  sunder:
    about: A hit lowers the target's Resistance by 1 for the rest of the fight, twice at most.
    kind: attack
    uses: 2 per encounter
    rules:
      - when: after-hit
        apply: {status: sundered, to: target}
strategies:
  seethe:
    - {do: rage, if: self.wounds >= 1}
    - {do: attack}
creatures:
  breaker:
    attributes: {str: 1, sta: 2, agi: 1}
    proficient: [attack-melee]
    weapon: warhammer
    armour: chain-mail
    abilities: [sunder]
  berserker:
    extends: breaker
    abilities: [power-attack, rage]
    strategy: seethe
sides:
  homebrew: [breaker]
  book: [berserker]
expect:
  - {metric: win_rate, side: homebrew, min: 45%, max: 75%}
  - {metric: value, creature: breaker, min: 2 points, max: 30 points}
