# Written by a bot.
format: 1
turn: 3
player: violet
build:
  Tethum: [Imperial II-class Star Destroyer]
  Voreth: [GF]
jump:
  - {from: Tethum, to: Orlis, ships: [violet-1, violet-2, violet-3], carry: [2 Z-95 Headhunter, 3 GF]}
attack:
  Orlis: invade
