# Written by a bot.
format: 1
turn: 7
player: violet
build:
  Borak: [2 GF]
  Tethum: [Imperial II-class Star Destroyer]
  Voreth: [GF]
jump:
  - {from: Embik, to: Tethum, ships: [violet-6]}
  - {from: Tethum, to: Orlis, ships: [violet-1], carry: [2 GF]}
attack:
  Orlis: invade
