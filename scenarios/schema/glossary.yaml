# What an editor shows for each key, under the name of the struct that declares it. A word in brackets is the shape
# of the value, or the list of names to offer, where the Go type does not say: see define in builder.go.

scenarios.definitions:
  system: (systems) The game whose rules are played.
  name: The title of the report. Left out, it is the file's name.
  about: A note for whoever reads the file or the report.
  include: Files of shared definitions, by their paths from this file's folder.
  creatures: (creature) Stat blocks, by name.
  abilities: (ability) Homebrew abilities, by name.
  statuses: (status) Homebrew statuses, by name. A status is rules that hold for a while.
  gear: (gear-block) Homebrew gear, by name.
  strategies: (script) Scripts, by name. A creature takes the first line of its script that it can.
scenarios.document:
  house_rules: (house-rules) Changes to the rules of the game.
  max_rounds: An encounter still undecided after this round is a draw.
  first: A side whose creatures all act before any other.
  distance: Feet between the sides at the start, in multiples of 5. d10 only.
  scene: (abilities) What holds for everybody, such as darkness.
  terrain: Rectangles of cover, rough ground and hazards. d10 only.
  sides: (group) Two or more lists of creatures, by name. Write three goblins as `goblin x3`.
  party: (group) The creatures that go through the day. It takes the place of sides.
  day: (step) The encounters, rests and marches that the party meets, in order.
  rehearse: With false, the standard strategy takes its first guess at each choice. It loads sooner, and plays worse.
  expect: (expectation) Bounds on results, which `steelyard check` enforces.
definitions:
  extends: Another definition to start from. Groups of keys are merged, and anything else is replaced whole.
scenarios.group:
  creature: (creatures) The name of a creature.
  count: How many of it there are.
  at: (place) Where it starts, as [x, y] in feet, or a list with a place for each copy. d10 only.
scenarios.terrain:
  status: (statuses) The status of whoever stands in it.
  from: (place) One corner, as [x, y] in feet.
  to: (place) The opposite corner. Left out, the piece is one square.
scenarios.step:
  name: What reports call this step.
  foes: (group) The creatures that the party fights.
  first: The side that acts first, party or foes.
  distance: Feet between the sides at the start. d10 only.
  scene: (abilities) What holds for everybody in this encounter.
  terrain: The terrain of this encounter. d10 only.
  rest: A rest, short or long.
  healing: With false, nobody uses healing abilities during this rest.
  march: The extra miles of a forced march, which are 7, 14 or 20. d10 only.
scenarios.expectation:
  metric: (metrics) The result that is bounded.
  side: The side that it is about.
  creature: The creature that it is about.
  ability: (abilities) The ability whose value is bounded. Left out, the bound covers all of the creature's abilities.
  except: (abilities) Abilities that a bound on all of them leaves out.
  min: The least that it may be, such as 45%, 2.5 or 5 points.
  max: The most that it may be, such as 55%, 6 or 15 points.

strategies.lineText:
  do: (deed) What to do, which may be an action or a spell by name.
  if: A condition. It is tried once the target is chosen.
  target: (target) Whom to aim at, among those in reach.
  among: Whether the target is one of the enemies or the allies.
  where: A condition that a target has to meet to be considered.
  with: (names) The attack abilities to carry, or none.
  weapon: (gear) What to attack with, in place of the first weapon or skill.
  approach: With true, it moves toward a target that is out of range.
  spend: In place of do, something to spend only when the condition holds, such as luck, a boon or a passive ability.
  for: What a boon may be spent on.
strategies.rankText:
  most: Aim at the one for which this amount is greatest.
  least: Aim at the one for which this amount is least.

rules.Block:
  about: A note.
  pc: Whether it is a player character.
  abilities: (pick) Built-in or homebrew abilities, with any rank after a space, as in `sure-strike II`.
  strategy: (strategies) How it chooses what to do. Left out, it is standard.
  tags: Words that rules can ask about, such as animal.
rules.abilityText:
  about: A note.
  kind: How it comes into play. Left out, it is passive.
  ranks: How many ranks it has.
  uses: How often it can be used, as in `2 per encounter`; also per round, per day or per target. A list has one for each rank.
  params: Named values that its rules use. A list has one for each rank.
  only_if: A condition for choosing it.
  hint: A condition for when the standard strategy should use it.
  target: Whom an action or spell is for. Left out, it follows from the effects.
  range: Feet to the target. A list has one for each rank. d10 only.
  weapon: (gear) The weapon that the attack is made with; for a passive ability, that of an owner who lists none.
  rules: (rule) What it does.
  tags: Words that other rules can ask about.
  every_attack: With true, an attack ability can serve more than once a round.
  cost: What a use takes, in health, actions, spells, a boon or a counter.
  cooldown: How long until it can be used again, as in `2 rounds`.
  recharge: A roll that gives a use back as the owner's turn starts, as in `d6 >= 5`.
  counters: Counters that it declares, by name.
  immune: Tags of the damage, statuses and abilities that do nothing to its owner.
  excludes: (abilities) Attack abilities that cannot share an attack with it.
  includes: (pick) Abilities that come free with it.
  spare: Lets its uses stand in for those of other abilities.
  borrows: Lets its owner's script name attack abilities that the owner lacks.
  requires: What a warning should say is missing, and the condition that it is there.
  repeatable: With true, a creature can list it more than once.
  free_picks: Picks that it gives for nothing in a d10 build.
rules.abilityText.borrows:
  tag: The tag of the abilities that can be borrowed.
  modify: (modify) The price of borrowing one.
rules.spareText:
  for: (abilities) The abilities or tags that it stands in for.
  up_to_rank: The highest rank that it stands in for.
  at_most: How many of those under `for` count.
  charges: How many uses it ever gives. No rest brings them back.
rules.meterText:
  about: A note.
  start: Its value at the start, and after a reset.
  max: Its cap.
  lasts: With day, it is carried from one encounter to the next.
rules.statusDefinition:
  about: A note.
rules.statusText:
  stacks: The most stacks that the status can have.
  tags: Words that rules can ask about.
  counters: Counters that it declares, by name.
  modify: (modify) Amounts to add to its bearer's numbers, once for each stack.
  grant: (grant) States that its bearer has.
  rules: (rule) Rules that hold while it lasts. In them, self is the bearer.
rules.ruleText:
  when: (triggers) The moment at which the rule runs. Without one, it holds all the time, or runs on use.
  if: A condition, as in `target.health <= 2 and not self.hurt`.
  while_down: With true, it runs while its owner is out of the fight but not dead.
rules.recipientsText:
  to: (parties) Whom it is for.
  within: Keeps only those within this many feet. d10 only.

effects:
  modify: (modify) Adds to the owner's numbers.
  grant: (grant) Turns states on.
  damage: (value) Deals damage that armour does not stop.
  heal: (value) Takes off wounds, never past the starting value.
  apply: (statuses) Gives a status.
  remove: (statuses) Ends a status.
  check: (skills) Rolls a skill, and branches.
  attack: (parties) Makes an extra attack.
  gain: (counter) Raises a counter, by 1 or by the amount after its name.
  spend: (counter) Lowers a counter, by 1 or by the amount after its name.
  reset: (counter) Puts a counter back to its start.
  restore: (abilities) Gives back one use of an ability.
  reduce: (value) Lessens damage on its way.
  redirect: (parties) Turns an attack or damage on another.
  reroll: (value) Makes a failed roll again.
  table: (table) Rolls on a table. Each row is a total, a range such as 2-4, or a total and up such as 10+.
  spread: (value) Makes an attack fall on several.
  move: (value) Moves a creature. d10 only.
  summon: (creatures) Brings allies.
  zone: (statuses) Puts a status on an area. d10 only.
  stabilise: (parties) Stops a fallen creature from dying. d10 only.
table:
  roll: The dice to roll.
rules.healthText:
  amount: How much, in numbers, dice and names.
  track: (tracks) What is hurt or healed.
  type: The tags of the damage.
rules.applyText:
  status: (statuses) A status by name. Or describe one here, with the keys of a status.
  for: How long it lasts, as in `2 rounds`, `1 minute` or `day`. Left out, it lasts for the encounter.
  until: (endings) When it ends, in place of `for`.
  by: (parties) Who counts as its source, if not the owner.
  count: How many stacks to add.
rules.removeText:
  from: (parties) Who loses it.
  within: Keeps only those within this many feet. d10 only.
  status: (statuses) The status to end. Inside a status, `this` is that one.
  tag: In place of a status, ends one that an enemy gave with this tag.
  up_to_rank: The highest rank of ability whose status it can end.
rules.checkText:
  by: (parties) Who rolls.
  versus: (parties) Who opposes the roll.
  tags: Words for roll.TAG to find.
  skill: (skills) What is rolled. Left out, it is the bare die.
  bonus: An amount to add.
  against: (skills) The other party's skill that opposes it; of a list, the best.
  difficulty: A number to roll against, in place of a skill.
  then: (rule) What happens on a success.
  else: (rule) What happens on a failure.
rules.extraAttackText:
  by: (parties) Who makes it.
  target: (parties) Whom it is on. With `any`, the strategy chooses.
  attack-roll: An amount added to its roll.
  weapon: (gear) A weapon that the attacker has, or off-hand.
  grant: (grant) States that hold for it.
  free: With true, it counts toward d10's limit on free attacks.
  abilities: With false, it carries no attack abilities.
rules.moveText:
  who: (parties) Who moves.
  feet: How far.
  direction: Either toward or away.
rules.reduceText:
  amount: How much to take off.
rules.rerollText:
  bonus: An amount added to the new roll.
rules.restoreText:
  ability: (abilities) The ability that gets a use back.
  tag: In place of an ability, the first used one that has this tag.
rules.spreadText:
  targets: How many enemies in reach it falls on.
  square: The feet across of a square that it fills.
  line: The feet of a line that it fills.
rules.summonText:
  creature: (creatures) What comes.
  count: How many come.
  for: How long they stay.
rules.zoneText:
  status: (statuses) A status by name. Or describe one here, with the keys of a status.
  at: Where it is put, on the target or on self.
  square: Its feet across.
  for: How long it lasts.

rules.Extremes:
  critical_on: The least natural roll that is a critical.
  fumble_on: The greatest natural roll that is a fumble.

d10.block:
  level: Its level, which the build rules hold it to.
  weight: Its weight in pounds, for Telekinesis.
  attributes: Its seven scores. One left out is 0.
  proficient: (skills) Skills that get +2.
  lores: Its mystic lores, such as fire or divine.
  weapon: (gear-item) A weapon by name, or its figures.
  off_hand: (gear-item) A second weapon, for Two-weapon fighting.
  spare_weapons: (gear-item) Weapons that it turns to when it cannot use the first, or that a script names.
  armour: (gear-item) Armour by name, or its figures.
  shield: (gear-item) A shield by name, or its figures.
d10.block.attributes:
  str: Strength.
  sta: Stamina.
  agi: Agility.
  dex: Dexterity.
  int: Intelligence.
  will: Will.
  cha: Charisma.
d10.purse:
  xp: The experience that its build may spend.
  coins: The coins gained since it was made.
  permitted: (abilities) The restricted abilities that the QuestMaster allows it.
  languages: The foreign languages that it is proficient in.
d10.gear:
  about: A note.
  kind: What sort of gear it is.
  attack: Added to the roll of an attack made with it.
  damage: Added to the damage check.
  formula: Its damage by the book's formula, where that differs from the book's list.
  range: Its range in feet.
  skill: (skills) What its attack rolls.
  against: (skills) What its attack is rolled against.
  damage_skill: (skills) What its damage check rolls.
  resisted_by: (skills) What its damage check is rolled against.
  harms: (tracks) The attribute that it damages.
  only_living: With true, it harms only the living.
  includes: (pick) Abilities that come with it.
  coins: Its price, for a build to count.
  tags: Words that rules can ask about.
  resistance: Added to Resistance.
  defence: Added to Defence.
  parry: Added to a parry.
  encumbrance: How much it hampers its wearer.
  rules: (rule) Rules that act as a passive ability of whoever carries it.
d10.houseRules:
  wounds_lower_checks: With false, wounds lower no check or DC.
  surprise: Disadvantage on Defence until a creature's first turn.
  bruises: A damage check that fails by 1 or 2 bruises, and every third bruise is 1 damage.
  riders_need_damage: Attack abilities that give a condition need a wound, not just a hit.
  specialise_always: Specialise adds to every roll that it fits, not to one in an encounter.
  leaving_provokes: Any move of one's own out of a zone of control gives a free attack.
  automatic_fire: Allows automatic and suppressing fire.
  any_attack_ability: A script can name an attack ability that the creature lacks, at -3 to attack and -1 to damage.
  reload_with: What reloading spends.
  weapon_damage: Which holds where the book's weapon list and its formula differ.
d10.dieRules:
  die: The dice of a check, such as d10, 2d6 or d20.
  base_dc: The face that meets an ordinary DC with no bonus.
  boon_on: (value) The natural roll that earns a boon, or a run such as 7-8; 0 for none.
  bane_on: (value) The natural roll that earns a bane, or a run such as 3-4; 0 for none.
d10.buildRules:
  pick_cap: The limit on a build's picks.
  attribute_cost: Whether each further point of an attribute costs the same, or more.
  attribute_limit: How far from 0 a starting character's attributes can be.
  ip_as_xp: With true, xp counts improvement points, and every 3 are a level.

d20.block:
  skills: Its five common skills. One left out is 0.
  drs: An NPC's stated DRs, by skill.
  class_caps: The most that its class allows in each skill.
  class_skills: Skills that override the common ones, by name.
  hp: Its hit points.
  psyche: A PC's mental health.
  luck: A PC's Luck Points for a day.
  to_hit_dr: The DR of attacks on it.
  defence: How it defends. With best, it takes whichever adds more to the roll.
  weapon: (gear-item) Dice such as d6+1, a weapon by name, or one written here.
  off_hand: (gear-item) One more weapon, which a script or an ability can pick.
  spare_weapons: (gear-item) Other weapons, which a script or an ability can pick.
  armour: (gear-item) Dice or a number, armour by name, or some written here.
  items: (gear-item) Gear that works by its rules.
d20.skillsText:
  strength: Strength.
  agility: Agility.
  toughness: Toughness.
  presence: Presence.
  knowledge: Knowledge.
d20.classSkillText:
  about: A note.
  score: The skill's number.
  replaces: (skills) The common skill that it stands in for.
  for: The tags of the rolls in which it does.
d20.gear:
  about: A note.
  kind: What sort of gear it is.
  damage: A weapon's damage, such as d8 + 1.
  ranged: With true, the weapon attacks with Agility.
  absorbs: What armour takes off the damage of each hit.
  tags: Words that rules can ask about.
  rules: (rule) Rules that act as a passive ability of whoever carries it.
d20.houseRules:
  ties_succeed: With true, a total equal to the DR succeeds.
  down_at_zero: With true, a creature is out at 0 HP.
  attack_critical: What a critical success on an attack does.
  attack_fumble: What a critical fail on an attack or a spell does.
  defence_critical: What a critical success on a defence does.
  defence_fumble: What a critical fail on a defence does.
  survival_chance: The percent chance that one who ends an encounter out of HP comes round.
d20.dieRules:
  die: The dice of a roll, such as d20, 2d6 or 3d6.
  base_dr: The face that equals an ordinary DR with no skill.

domain.block:
  attributes: Its three attributes, each both a multiplier and health.
  skills: Its skills, by names of your own.
  equipment: (equipment) A list of gear, or items by name.
  strengths: (trait) Traits that help, by name, each with the tags under which it does.
  weaknesses: (trait) Traits that hinder, by name, each with the tags under which it does.
  bonuses: (trait) Circumstances that help. They are no part of the build.
  penalties: (trait) Circumstances that hinder. They are no part of the build.
  benefit: (abilities) Its own Benefit, in place of the house's.
  cost: (abilities) Its own Cost, in place of the house's.
  class: A label, with no effect.
  level: Its level, which the build rules hold it to.
  xp: The experience that it has toward its next level.
  level_up: What it gains with a level.
  treasure: (equipment) Items that it has found.
  rewards: The bonuses of the items that the story has given it.
domain.block.attributes:
  body: Body, for the physical domain.
  mind: Mind, for the magical domain.
  will: Will, for the spiritual domain.
domain.skillText:
  level: Its level. The die has twice as many sides.
  domain: Which attribute multiplies it, and which one it attacks, defends or restores.
  device: The kind of equipment that it needs, if any.
  use: What it is for in a fight.
  tags: Words that rules can ask about.
domain.traitText:
  about: A description.
  helps: The tags under which it is +1.
  helps_if: A condition under which it is +1.
  hinders: The tags under which it is -1.
  hinders_if: A condition under which it is -1.
domain.item:
  about: A note.
  domain: The domain that it serves.
  device: The kind of equipment that it is, which a skill may need.
  bonus: What it adds to the multiplier.
  rules: (rule) Rules that act as a passive ability of whoever carries it.
domain.houseRules:
  wounds_lower_checks: With false, multipliers use the unwounded attribute.
  skill_growth: With false, the top face raises no skill and earns no XP.
  damage: Whether a hit deals one point, or its impact.
  benefit: (abilities) What a Benefit does. It is stun, none or an ability.
  cost: (abilities) What a Cost does. It is counterattack, none or an ability.
  parry: With false, a skill that attacks with a device cannot defend.
  short_rest: The points of each attribute that a short rest restores.
  starting_level: The level of a PC that gives none.
