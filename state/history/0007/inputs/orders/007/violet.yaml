# Written by a bot.
format: 1
turn: 7
player: violet
build:
  Embik: [2 GF]
  Orlis: [2 GF]
  Tethum: [Imperial II-class Star Destroyer]
  Voreth: [GF]
jump:
  - {from: Orlis, to: Talak, ships: [violet-6], carry: [4 GF]}
attack:
  Talak: invade
