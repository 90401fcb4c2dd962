gear:
  steel-sword: {about: A well-made blade., domain: physical, device: sword, bonus: 1}
  leather-boots: {about: Plain boots to dodge in., domain: physical, device: boots, bonus: 0}
  iron-sword: {about: A plain blade., domain: physical, device: sword, bonus: 0}
  knife: {about: A plain knife., domain: physical, device: knife, bonus: 0}
  hunting-bow: {about: A plain bow., domain: physical, device: bow, bonus: 0}
  oak-shield: {about: A plain shield., domain: physical, device: shield, bonus: 0}
  tower-shield: {about: A shield as tall as its bearer., domain: physical, device: shield, bonus: 1}
  hazel-wand: {about: An apprentice's wand., domain: magical, device: wand, bonus: 0}
  runed-wand: {about: A master's wand., domain: magical, device: wand, bonus: 2}
  prayer-beads: {about: A plain holy symbol., domain: spiritual, device: symbol, bonus: 0}
  lute: {about: A plain instrument., domain: spiritual, device: instrument, bonus: 0}
  warding-charm:
    about: +1 on the challenge against attacks on Mind. A second charm adds nothing.
    domain: magical
    rules:
      - {if: harms.mind, modify: {challenge: +1}}
  gold: {about: Treasure., domain: physical, bonus: 1}
  secret-formula: {about: Treasure., domain: magical, bonus: 1}
  prophecy: {about: Treasure., domain: spiritual, bonus: 1}
