system: domain
about: A trial by words. At 0 Will a speaker gives in, and at 0 Mind has no answer left.
creatures:
  advocate:
    extends: orator
    skills: {music: {use: []}}
    abilities: [creeping-doubt]
    strategy: probing
  magistrate:
    attributes: {body: 2, mind: 4, will: 5}
    skills:
      browbeating: {level: 4, domain: spiritual, use: [attack, defend]}
      precedent: {level: 3, domain: magical, use: [defend]}
    strengths:
      proud: {helps: [spiritual], hinders_if: self.will-wounds >= 2}
    bonuses: {own-court: [attack]}
    strategy: aggressive
strategies:
  probing:
    - {do: attack, skill: logic, if: target.mind < target.will}
    - {do: attack, skill: rhetoric}
sides:
  defence: [advocate]
  bench: [magistrate]
house_rules:
  benefit: telling-blow
  cost: off-balance
expect:
  - {metric: win_rate, side: defence, min: 20%, max: 55%}
  - {metric: rounds, max: 5}
