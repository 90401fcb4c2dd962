system: d10
about: Six fights in a day, for a party of six.
party: [fighter, barbarian, monk, ranger, wizard, priest]
day:
  - {name: scouts, foes: [goblin-sneak x4], distance: 60}
  - {name: pack, foes: [wolf x3], distance: 30}
  - short-rest
  - {name: crypt, foes: [skeleton x5]}
  - {name: web, foes: [giant-spider x2], first: foes}
  - short-rest
  - {name: gate, foes: [brigand x4]}
  - {name: hall, foes: [ogre, orc-reaver x2]}
  - long-rest
