creatures:
  warrior:
    about: A starting character who attacks Body and parries.
    pc: true
    attributes: {body: 5, mind: 2, will: 3}
    skills:
      swordsmanship: {level: 5, domain: physical, device: sword, use: [attack, defend]}
      discipline: {level: 3, domain: magical, use: [defend]}
      resolve: {level: 3, domain: spiritual, use: [defend]}
      athletics: {level: 3, domain: physical}
    equipment: [iron-sword]
    strengths: {brawny: [physical, attack]}
    weaknesses: {unlettered: [magical]}
  guardian:
    about: A starting character who is hard to hurt.
    pc: true
    attributes: {body: 5, mind: 2, will: 3}
    skills:
      brawling: {level: 3, domain: physical, use: [attack]}
      shield-work: {level: 5, domain: physical, device: shield, use: [defend]}
      discipline: {level: 3, domain: magical, use: [defend]}
      resolve: {level: 3, domain: spiritual, use: [defend]}
    equipment: [oak-shield]
    strengths: {steadfast: [defend]}
    weaknesses: {slow: [attack]}
  scout:
    about: A starting character with a bow, and skills for the road.
    pc: true
    attributes: {body: 4, mind: 3, will: 2}
    skills:
      archery: {level: 4, domain: physical, device: bow, use: [attack]}
      dodge: {level: 4, domain: physical, use: [defend]}
      sneaking: {level: 3, domain: physical}
      tracking: {level: 3, domain: magical}
    equipment: [hunting-bow]
    strengths:
      sharp-eyed: [archery]
      slight: {helps: [dodge], hinders: [physical, recover]}
    weaknesses: {suspicious: {hinders: [spiritual], helps: [spiritual, defend]}}
  mage:
    about: A starting character who attacks Mind.
    pc: true
    attributes: {body: 3, mind: 5, will: 2}
    skills:
      sorcery: {level: 5, domain: magical, device: wand, use: [attack, defend]}
      dodge: {level: 4, domain: physical, use: [defend]}
      resolve: {level: 2, domain: spiritual, use: [defend]}
      scholarship: {level: 3, domain: magical}
    equipment: [hazel-wand]
    strengths: {brilliant: [magical]}
    weaknesses: {frail: [physical]}
  priest:
    about: A starting character who attacks Will, and restores Body and Will.
    pc: true
    attributes: {body: 3, mind: 2, will: 5}
    skills:
      prayer: {level: 4, domain: spiritual, device: symbol, use: [attack, defend, recover]}
      first-aid: {level: 3, domain: physical, use: [recover]}
      dodge: {level: 4, domain: physical, use: [defend]}
      discipline: {level: 3, domain: magical, use: [defend]}
    equipment: [prayer-beads]
    strengths: {devout: [spiritual]}
    weaknesses: {credulous: [magical, defend]}
  orator:
    about: A starting character who wins arguments, with charm against Will or with logic against Mind.
    pc: true
    attributes: {body: 2, mind: 4, will: 4}
    skills:
      rhetoric: {level: 4, domain: spiritual, use: [attack, defend]}
      logic: {level: 4, domain: magical, use: [attack, defend]}
      dodge: {level: 3, domain: physical, use: [defend]}
      music: {level: 3, domain: spiritual, device: instrument, use: [recover]}
    equipment: [lute]
    strengths: {silver-tongued: [rhetoric, attack]}
    weaknesses: {thin-skinned: [spiritual, defend]}
