# A Steelyard scenario. A # starts a comment, and indentation is by spaces.
#   steelyard run FILE        plays it many times, and reports who wins
#   steelyard replay FILE     tells one fight, roll by roll
#   steelyard validate FILE   looks for mistakes
# To try a change without editing:
#   steelyard run FILE --set creatures.hero.attributes.body=5
# For completion in an editor that knows YAML, run `steelyard schema > steelyard.schema.json` in this folder.
# yaml-language-server: $schema=steelyard.schema.json
system: domain
about: One hero against two ruffians.

creatures:
  hero:
    # Each is both a multiplier and health: at 0 in any of them, a creature is out.
    attributes: {body: 4, mind: 3, will: 3}
    # A domain is physical (Body), magical (Mind) or spiritual (Will).
    # A skill that names a device needs equipment that is one. Its uses are attack, defend and recover.
    skills:
      swordplay: {level: 3, domain: physical, device: sword, use: [attack, defend]}
    equipment:
      old-sabre: {domain: physical, device: sword, bonus: 1}
    # A trait counts when all of its tags fit: a domain, a skill, attack, defend, recover or check.
    strengths: {bold: [physical, attack]}
    weaknesses: {careless: [physical, defend]}
    abilities: [catch-breath]
    # Left out, it is `standard`, which uses each ability when that helps.
    strategy: careful
  ruffian:
    attributes: {body: 3, mind: 2, will: 2}
    skills:
      brawling: {level: 2, domain: physical, use: [attack, defend]}
  chief:
    # A copy of another creature, with changes.
    extends: ruffian
    attributes: {body: 5}

# Two or more sides. `ruffian x3` would be three ruffians.
sides:
  heroes: [hero]
  villains: [chief, ruffian]

# Your own abilities.
abilities:
  catch-breath:
    about: A pause that restores Body.
    kind: action                 # or passive, or attack
    uses: 1 per encounter
    # Named numbers, to try out with --set abilities.catch-breath.params.recovery=1
    params: {recovery: 2}
    rules:
      # A rule may also have an `if`, and that of a passive ability a `when` (such as after-hit).
      - heal: {to: self, amount: recovery}

# For each action, a creature takes the first line of its script that fits.
strategies:
  careful:
    - {do: catch-breath, if: self.wounds >= 2}
    - {do: attack, target: weakest}

# first: heroes                # this side acts before the others
# max_rounds: 100              # a fight that lasts longer is a draw
# include: [bestiary.yaml]     # creatures, abilities and strategies kept in other files

# The commonest house rules, at their defaults. To change one, remove the # from its line.
house_rules:
  # wounds_lower_checks: true  # a wounded attribute is a lower multiplier
  # skill_growth: true         # the die's top face raises the skill's level
  # damage: one                # or impact: the difference of attribute and equipment
  # benefit: stun              # or none, or an ability: what reaching twice the challenge does
  # cost: counterattack        # or none, or an ability: what falling below half of it does
