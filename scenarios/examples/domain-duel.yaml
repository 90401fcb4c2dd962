system: domain
about: A knight strikes at Body and a hexer at Mind. Whose weak spot gives way first?
creatures:
  knight:
    attributes: {body: 5, mind: 3, will: 3}
    skills:
      swordplay: {level: 2, domain: physical, device: sword, use: [attack, defend]}
      discipline: {level: 3, domain: magical, use: defend}
    equipment: [steel-sword]
  hexer:
    attributes: {body: 3, mind: 5, will: 3}
    skills:
      hexing: {level: 2, domain: magical, device: wand, use: [attack, defend]}
      footwork: {level: 2, domain: physical, use: defend}
    equipment:
      yew-wand: {domain: magical, device: wand, bonus: 1}
    strengths: {slippery: [physical, defend]}
sides:
  steel: [knight]
  sorcery: [hexer]
expect:
  - {metric: win_rate, side: steel, min: 40%, max: 60%}
  - {metric: rounds, min: 2, max: 5}
