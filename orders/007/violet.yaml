# Written by a bot.
format: 1
turn: 7
player: violet
build:
  Orlis: [2 GF]
  Tethum: [Imperial II-class Star Destroyer]
  Voreth: [GF]
jump:
  - {from: Embik, to: Tethum, ships: [violet-1]}
  - {from: Orlis, to: Tethum, ships: [violet-6], carry: [4 GF]}
