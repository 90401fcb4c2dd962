statuses:
  stunned:
    about: What a Benefit leaves on the target, through its next turn. It takes no actions and cannot counterattack.
    grant: cannot-act
