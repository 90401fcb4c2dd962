statuses:
  fumbled:
    about: What a critical fail on an attack or a spell leaves, through the roller's next turn.
    grant: loses-turn
  stunned:
    about: Takes no actions and makes no free attacks.
    grant: cannot-act
  bleeding:
    about: Loses 1 HP for each stack as its turn starts.
    stacks: 3
    rules:
      - when: turn-start
        damage: {to: self, amount: stacks}
  sickened:
    about: Makes every skill roll at -2.
    tags: [poison]
    modify: {roll: -2}
  drained:
    about: Has 1 less Presence for each stack.
    stacks: 5
    modify: {presence: -1}
