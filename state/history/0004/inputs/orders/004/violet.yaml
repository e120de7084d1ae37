# Written by a bot.
format: 1
turn: 4
player: violet
build:
  Orlis: [2 GF]
  Tethum: [Imperial II-class Star Destroyer]
  Voreth: [GF]
jump:
  - {from: Orlis, to: Embik, ships: [violet-1, violet-2, violet-3], carry: [2 Z-95 Headhunter, 2 GF]}
attack:
  Embik: invade
