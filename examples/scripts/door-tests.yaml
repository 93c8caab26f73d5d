sources: [door.rws]
stubs:
  PlaySound:

tests:
  - name: the wrong key leaves it shut
    steps:
      - {make: door, class: Door, members: {key: Iron}}
      - call: door.TryOpen
        args: {keys: [Brass]}
        outputs: {ReturnValue: false, reason: It needs the Iron key.}
      - expect: {door.isOpen: false}

  - name: it shuts after three seconds
    steps:
      - {make: door, class: Door}
      - {call: door.TryOpen, args: {keys: [Brass]}}
      - advance: 2.9
      - expect: {door.isOpen: true, door.timesOpened: 1}
      - advance: 0.2
      - expect: {door.isOpen: false}
      - printed: [The door swings shut.]
