# Written by a bot.
format: 1
turn: 6
player: violet
build:
  Borak: [GF]
  Tethum: [Imperial II-class Star Destroyer]
  Voreth: [GF]
jump:
  - {from: Delik, to: Tethum, ships: [violet-1]}
  - {from: Voreth, to: Embik, ships: [violet-6], carry: [4 GF]}
attack:
  Embik: invade
