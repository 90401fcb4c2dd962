abilities:
  recover-body:
    about: A recovery action. A roll against the Body that an ally, or oneself, has lost restores 1 point of it.
    kind: action
    tags: [basic]
    target: ally
    params: {attribute: body, lost: body-wounds}
    rules:
      - check:
          skill: attribute
          tags: [recovery]
          difficulty: target.lost
          then:
            - heal: {to: target, amount: 1, attribute: attribute}
  recover-mind:
    extends: recover-body
    about: A recovery action for Mind.
    params: {attribute: mind, lost: mind-wounds}
  recover-will:
    extends: recover-body
    about: A recovery action for Will.
    params: {attribute: will, lost: will-wounds}
