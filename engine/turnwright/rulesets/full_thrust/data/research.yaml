# The level at which each field gives each advance (FT-53).
research:
  construction: {fragile hull: 1, mass 40: 1, partial streamlining: 1, armour: 10, weak hull: 15, mass 80: 15,
    full streamlining: 15, average hull: 30, mass 120: 30, basic fighters: 30, strong hull: 50, mass 200: 50,
    heavy fighters: 50, layered armour: 70, very strong hull: 80, mass over 200: 80, multi-type fighters: 100}
  propulsion: {thrust 1: 1, FTL: 5, thrust 2: 10, thrust 4: 30, tug FTL: 50, thrust 6: 60, thrust 8: 75, cloak: 100}
  advanced propulsion: {advanced drive: 50}
  human: {PDS: 1, beam 1: 5, beam 2: 15, human fighter damage: 15, needle beam: 20, beam mine: 20, beam 3: 30,
    interceptors: 30, pulse torpedo: 50, beam 4: 80, torpedo fighters: 80, nova cannon: 100, wave gun: 200}
  kravak: {scatterpack: 1, MKP: 1, railgun 1: 5, railgun 2: 10, kravak fighter damage: 10, railgun 3: 25,
    railgun 4: 40, MKP mine: 40, railgun 5: 60, railgun 6: 100}
  phalon: {one-arc pulsar: 1, three-arc pulsar: 15, phalon fighter damage: 15, six-arc pulsar: 30, plasma 1: 40,
    plasma 2: 50, plasma 3: 60, plasma 5: 75, plasma mine: 100}
  missile: {submunition: 1, nuclear missile: 10, minelayer: 20, minesweeper: 20, EMP missile: 30,
    needle missile: 30, submunition mine: 30, ortillery: 40, attack fighters: 40, salvo: 50, capital mine: 50,
    ER salvo: 75, salvo mine: 100}
  computer: {firecon: 1, ADFC: 10, flag bridge: 20, screen 1: 30, screen 2: 50, shroud: 70, reflex field: 100}
prerequisites:
  basic fighters: thrust 6
  heavy fighters: thrust 6
  interceptors: basic fighters
  torpedo fighters: basic fighters
  attack fighters: basic fighters
  beam mine: minelayer
  MKP mine: minelayer
  plasma mine: minelayer
  screen 1: beam 3
  screen 2: beam 4
  shroud: one-arc pulsar
  reflex field: cloak
