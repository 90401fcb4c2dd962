system: domain
about: Three companions cross the marsh to a troll's bridge. Do they learn enough on the way to make up for their wounds?
party: [warrior, scout, priest]
day:
  - {name: marsh, foes: [wolf x3]}
  - short-rest
  - {name: camp, foes: [bandit x3]}
  - short-rest
  - {name: bridge, foes: [troll, wolf x2]}
expect:
  - {metric: win_rate, side: party, min: 45%, max: 88%}
  - {metric: win_rate, side: marsh, max: 5%}
