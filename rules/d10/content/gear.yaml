# Where the book's weapon formula and its list of weapons differ, these follow the list.
gear:
  light-bladed: {kind: weapon, damage: +1, tags: [light, bladed]}
  short-sword: {extends: light-bladed}
  ninjato: {extends: light-bladed}
  medium-bladed: {kind: weapon, damage: +2, tags: [medium, bladed]}
  longsword: {extends: medium-bladed}
  katana: {extends: medium-bladed}
  sabre: {extends: medium-bladed}

  light-club: {kind: weapon, damage: -1, tags: [light, club]}
  small-club: {extends: light-club}
  cane: {extends: light-club}
  medium-club: {kind: weapon, damage: 0, tags: [medium, club]}
  club: {extends: medium-club}
  staff: {extends: medium-club}
  nunchakos: {extends: medium-club}

  medium-hafted: {kind: weapon, damage: +2, tags: [medium, hafted]}
  hand-axe: {extends: medium-hafted}
  mace: {extends: medium-hafted}
  morningstar: {extends: medium-hafted}
  warhammer: {extends: medium-hafted}
  heavy-hafted: {kind: weapon, damage: +3, tags: [heavy, hafted]}
  battle-axe: {extends: heavy-hafted}
  great-axe: {extends: heavy-hafted}

  heavy-martial-large: {kind: weapon, damage: +3, tags: [heavy, large]}
  greatsword: {extends: heavy-martial-large}
  halberd: {extends: heavy-martial-large}
  war-maul: {extends: heavy-martial-large}
  heavy-simple-large: {kind: weapon, damage: +2, tags: [heavy, large]}
  great-club: {extends: heavy-simple-large}
  long-spear: {extends: heavy-simple-large}
  sledge: {extends: heavy-simple-large}

  light-piercing: {kind: weapon, damage: -1, tags: [light, piercing]}
  dagger: {extends: light-piercing}
  medium-piercing: {kind: weapon, damage: +2, tags: [medium, piercing]}
  short-spear: {extends: medium-piercing}

  light-unarmed-attack: {kind: weapon, damage: -2, tags: [light, unarmed, hand]}
  unarmed: {extends: light-unarmed-attack}
  hand: {extends: light-unarmed-attack}
  hand-small-size: {extends: light-unarmed-attack, damage: -3}
  hand-large-size: {extends: light-unarmed-attack, damage: -1, tags: [medium, unarmed, hand]}
  medium-unarmed-attack: {kind: weapon, damage: -1, tags: [medium, unarmed]}
  knuckles: {extends: medium-unarmed-attack}
  gauntlet: {extends: medium-unarmed-attack}
  kick: {extends: medium-unarmed-attack, tags: [medium, unarmed, kick]}
  natural: {kind: weapon, damage: 0, tags: [natural], about: The claw or bite of natural-attack.}

  light-bow: {kind: weapon, damage: 0, range: 50, tags: [light, bow]}
  short-bow: {extends: light-bow}
  hand-crossbow: {extends: light-bow}
  heavy-bow: {kind: weapon, damage: +2, range: 80, tags: [heavy, bow]}
  longbow: {extends: heavy-bow}
  crossbow: {extends: heavy-bow}

  light-thrown: {kind: weapon, damage: -1, range: 20, tags: [light, thrown]}
  thrown-dagger: {extends: light-thrown}
  dart: {extends: light-thrown}
  shuriken: {extends: light-thrown}
  simple-sling: {extends: light-thrown, range: 30}
  medium-thrown: {kind: weapon, damage: +1, range: 40, tags: [medium, thrown]}
  javelin: {extends: medium-thrown}
  throwing-axe: {extends: medium-thrown}
  martial-sling: {extends: medium-thrown}
  heavy-thrown: {kind: weapon, damage: +2, range: 10, tags: [heavy, thrown, improvised]}
  big-rock: {extends: heavy-thrown}

  # The book prints no figures for these. They are starting points, to extend with a setting's own.
  power-weapons: {kind: weapon, damage: +1, tags: [medium, power], about: Power 1; set damage to the weapon's power.}
  grenades: {kind: weapon, damage: 0, range: 20, tags: [light, grenade], about: The damage and range are ours.}
  gun: {kind: weapon, damage: +1, range: 50, tags: [medium, gun], about: The range is ours.}

  light-armour: {kind: armour, resistance: +1}
  leather-armour: {extends: light-armour}
  medium-armour: {kind: armour, resistance: +2, encumbrance: 1}
  chain-mail: {extends: medium-armour}
  heavy-armour: {kind: armour, resistance: +3, encumbrance: 2}
  plate-mail: {extends: heavy-armour}

  small-shield: {kind: shield, defence: 0, parry: +1, damage: -1}
  small-round-shield: {extends: small-shield}
  steel-buckler: {extends: small-shield}
  large-shield: {kind: shield, defence: +1, parry: +2, damage: 0, encumbrance: 1}
  large-round-shield: {extends: large-shield}
