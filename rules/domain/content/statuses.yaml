statuses:
  stunned:
    about: What a Benefit leaves on the target, through its next turn. It takes no actions and cannot counterattack.
    tags: [stun]
    grant: cannot-act
  helped:
    about: A Bonus from circumstances, +1 on every multiplier for each stack.
    stacks: 10
    modify: {multiplier: +1}
  hindered:
    about: A Penalty from circumstances, -1 on every multiplier for each stack.
    stacks: 10
    modify: {multiplier: -1}
  unarmed:
    about: Cannot use a skill that needs a device.
    grant: disarmed
  gained-body: {about: "A level gained: +1 Body.", stacks: 1000, modify: {body: +1}}
  gained-mind: {about: "A level gained: +1 Mind.", stacks: 1000, modify: {mind: +1}}
  gained-will: {about: "A level gained: +1 Will.", stacks: 1000, modify: {will: +1}}
  gained-physical-strength: {about: "A level gained: a Strength in the physical domain.", stacks: 1000, modify: {physical: +1}}
  gained-magical-strength: {about: "A level gained: a Strength in the magical domain.", stacks: 1000, modify: {magical: +1}}
  gained-spiritual-strength: {about: "A level gained: a Strength in the spiritual domain.", stacks: 1000, modify: {spiritual: +1}}
