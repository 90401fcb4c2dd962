# The book has no gear. These figures are ours.
gear:
  fists: {kind: weapon, damage: d2, tags: [natural]}
  dagger: {kind: weapon, damage: d4, tags: [blade]}
  staff: {kind: weapon, damage: d4, tags: [blunt]}
  mace: {kind: weapon, damage: d6, tags: [blunt]}
  spear: {kind: weapon, damage: d6}
  short-sword: {kind: weapon, damage: d6, tags: [blade]}
  sword: {kind: weapon, damage: d8, tags: [blade]}
  great-axe: {kind: weapon, damage: d10, tags: [blade]}
  sling: {kind: weapon, damage: d4, ranged: true}
  bow: {kind: weapon, damage: d6, ranged: true}
  longbow: {kind: weapon, damage: d8, ranged: true}

  leather: {kind: armour, absorbs: 1}
  mail:
    about: Its wearer dodges at -1.
    kind: armour
    absorbs: d3
    rules:
      - {if: roll.dodge, modify: {defence-roll: -1}}
  plate:
    about: Its wearer has -2 Agility.
    kind: armour
    absorbs: d4+1
    rules:
      - modify: {agility: -2}

  shield:
    about: Its bearer blocks at +2.
    kind: item
    rules:
      - {if: roll.block, modify: {defence-roll: +2}}
  spell-focus:
    about: One more casting a day.
    kind: item
    rules:
      - modify: {spells: +1}
  lucky-coin:
    about: A Luck reroll that fails is an ordinary failure.
    kind: item
    rules:
      - grant: safe-luck
