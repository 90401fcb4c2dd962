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

  light-piercing: {kind: weapon, damage: -1, formula: 0, tags: [light, piercing]}
  dagger: {extends: light-piercing}
  medium-piercing: {kind: weapon, damage: +2, formula: +1, tags: [medium, piercing]}
  short-spear: {extends: medium-piercing}

  # The tag improvised takes 2 off both checks of any weapon.
  kitchen-knife: {extends: light-piercing, tags: [light, piercing, improvised]}
  chair: {extends: medium-club, tags: [medium, club, improvised]}

  light-unarmed-attack: {kind: weapon, damage: -2, tags: [light, unarmed, hand]}
  unarmed: {extends: light-unarmed-attack}
  hand: {extends: light-unarmed-attack}
  hand-small-size: {extends: light-unarmed-attack, damage: -3}
  hand-large-size: {extends: light-unarmed-attack, damage: -1, tags: [medium, unarmed, hand]}
  medium-unarmed-attack: {kind: weapon, damage: -1, tags: [medium, unarmed]}
  knuckles: {extends: medium-unarmed-attack}
  gauntlet: {extends: medium-unarmed-attack}
  kick: {extends: medium-unarmed-attack, tags: [medium, unarmed, kick]}
  natural: {kind: weapon, damage: 0, tags: [natural, unarmed], about: The claw or bite of natural-attack.}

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
  medium-thrown: {kind: weapon, damage: +1, formula: 0, range: 40, tags: [medium, thrown]}
  javelin: {extends: medium-thrown}
  throwing-axe: {extends: medium-thrown}
  martial-sling: {extends: medium-thrown}
  heavy-thrown: {kind: weapon, damage: +2, formula: +1, range: 10, tags: [heavy, thrown, improvised]}
  big-rock: {extends: heavy-thrown}

  # The book prints no figures for these. They are starting points, to extend with a setting's own.
  power-weapons: {kind: weapon, damage: +1, tags: [medium, power], about: Power 1; set damage to the weapon's power.}
  grenades: {kind: weapon, damage: 0, range: 20, tags: [light, grenade], about: The damage and range are ours.}
  gun: {kind: weapon, damage: +1, range: 50, tags: [medium, gun], about: The range is ours.}
  pistol: {extends: gun, damage: 0, range: 30, tags: [light, gun, pistol], includes: [ammunition: {rounds: 6}], about: The figures are ours.}
  automatic-gun: {extends: gun, tags: [medium, gun, automatic], includes: [ammunition: {rounds: 30}], about: The figures are ours.}

  # A lore is a weapon to a caster. Its attack is in melee, unless a spell attack ability gives it range.
  no-lore-specified: {kind: weapon, skill: mystic-arts, damage_skill: mystic-power, damage: -2, tags: [spell]}
  spell: {extends: no-lore-specified}
  air-lore: {extends: spell, damage: -2, tags: [spell, elemental]}
  astral-lore: {extends: spell, damage: -2}
  body-lore: {extends: spell, damage: -1, only_living: true}
  earth-lore: {extends: spell, damage: -1, tags: [spell, elemental]}
  fire-lore: {extends: spell, damage: +1, tags: [spell, elemental, fire]}
  force-lore: {extends: spell, damage: +1}
  mind-lore: {extends: spell, damage: 0, against: mental-resistance, resisted_by: mental-resistance, harms: will}
  negative-lore: {extends: spell, damage: +1, tags: [spell, unholy]}
  positive-lore: {extends: spell, damage: -1}
  water-lore: {extends: spell, damage: 0, tags: [spell, elemental]}
  divine-lore: {extends: spell, damage_skill: divine-power, damage: 0, tags: [spell, holy]}

  # For contests of words. The book allows them but gives no figures, so these are ours.
  argument:
    about: Wears down the Will of an opponent in a debate.
    kind: weapon
    tags: [social]
    range: any
    skill: personality
    against: mental-resistance
    damage_skill: will-power
    resisted_by: mental-resistance
    harms: will
  slander:
    about: Wears down the Charisma of a rival, who is out of the contest at -4.
    extends: argument
    against: personality
    damage_skill: personality
    resisted_by: personality
    harms: charisma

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
