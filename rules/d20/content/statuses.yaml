statuses:
  fumbled:
    about: What a critical fail on an attack or a spell leaves, through the roller's next turn.
    grant: loses-turn
  stunned:
    about: Takes no actions and makes no free attacks.
    grant: cannot-act
