system: domain
about: A tavern brawl on three sides, where everybody goes for the weakest. Do numbers beat skill?
creatures:
  docker:
    attributes: {body: 3, mind: 2, will: 2}
    strategy: aggressive
    skills:
      brawling: {level: 2, domain: physical, use: [attack, defend]}
  watchman:
    attributes: {body: 3, mind: 2, will: 3}
    strategy: aggressive
    skills:
      cudgelling: {level: 2, domain: physical, device: cudgel, use: [attack, defend]}
    equipment:
      oak-cudgel: {domain: physical, device: cudgel, bonus: 1}
  prizefighter:
    attributes: {body: 3, mind: 2, will: 3}
    strategy: aggressive
    skills:
      boxing: {level: 3, domain: physical, use: [attack, defend]}
    strengths: {heavy-hands: [boxing, attack]}
sides:
  dockers: [docker x3]
  watch: [watchman x2]
  champion: [prizefighter]
expect:
  - {metric: win_rate, side: dockers, min: 15%, max: 50%}
  - {metric: win_rate, side: watch, min: 15%, max: 50%}
  - {metric: win_rate, side: champion, min: 15%, max: 50%}
