# Written by a bot.
format: 1
turn: 5
player: violet
build:
  Embik: [2 GF]
  Orlis: [2 GF]
  Tethum: [Imperial II-class Star Destroyer, GF, Imperial II-class Star Destroyer]
  Voreth: [GF]
jump:
  - {from: Embik, to: Voreth, ships: [violet-1, violet-2, violet-3], carry: [2 Z-95 Headhunter, 1 GF]}
