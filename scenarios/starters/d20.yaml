# A Steelyard scenario. A # starts a comment, and indentation is by spaces.
#   steelyard run FILE        plays it many times, and reports who wins
#   steelyard replay FILE     tells one fight, roll by roll
#   steelyard validate FILE   looks for mistakes
#   steelyard list --system d20   shows the built-in abilities, gear and creatures
# To try a change without editing:
#   steelyard run FILE --set creatures.hero.hp=16
# For completion in an editor that knows YAML, run `steelyard schema > steelyard.schema.json` in this folder.
# yaml-language-server: $schema=steelyard.schema.json
system: d20
about: One hero against three goblins.

creatures:
  hero:
    pc: true                     # a PC has Presence + 4 castings a day; others have no limit
    # Any of strength, agility, toughness, presence and knowledge. One left out is 0.
    skills: {strength: 2, agility: 1, presence: 1}
    hp: 10
    psyche: 8                    # out of the fight at 0
    luck: 2                      # rerolls of a failed roll
    weapon: {damage: d8+1}       # add `ranged: true` to attack with Agility; or name one, such as longbow
    armour: d2                   # taken off the damage of each hit; or name some, such as mail
    defence: best                # or dodge, block or none
    abilities: [healing-draught]
    # Left out, it is `standard`, which uses each ability when that helps.
    strategy: careful
  goblin:
    skills: {agility: 1}
    hp: 4
    weapon: {damage: d4}
  chief:
    # A copy of another creature, with changes.
    extends: goblin
    hp: 8
    weapon: {damage: d6}

# Two or more sides. `goblin x2` is two goblins.
sides:
  heroes: [hero]
  villains: [chief, goblin x2]

# Your own abilities.
abilities:
  healing-draught:
    about: A swig that closes wounds.
    kind: action                 # or passive, attack or spell
    uses: 1 per encounter
    # Named amounts, to try out with --set abilities.healing-draught.params.dose=2d6
    params: {dose: d6+2}
    rules:
      # A rule may also have an `if`, and that of a passive ability a `when` (such as after-hit).
      - heal: {to: self, amount: dose}

# For each action, a creature takes the first line of its script that fits.
strategies:
  careful:
    - {do: healing-draught, if: self.wounds >= 6}
    - {do: attack, target: weakest}

# first: heroes                # this side acts before the others
# max_rounds: 100              # a fight that lasts longer is a draw
# include: [bestiary.yaml]     # creatures, abilities and strategies kept in other files

# The house rules, at their defaults. To change one, remove the # from its line.
house_rules:
  # die: d20                         # or other dice, such as 3d6, with the nearest odds
  # ties_succeed: false              # a total equal to the DR succeeds
  # down_at_zero: false              # out at 0 HP, rather than below it
  # The book has no combat chapter, so what criticals do is Steelyard's assumption.
  # attack_critical: double-damage   # or double-dice, or none
  # attack_fumble: lose-turn         # or none
  # defence_critical: free-attack    # or none
  # defence_fumble: double-damage    # or none
  # survival_chance: 0               # in a day, the % chance that one who falls lives to fight again
