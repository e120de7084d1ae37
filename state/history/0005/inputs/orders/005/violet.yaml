# Written by a bot.
format: 1
turn: 5
player: violet
build:
  Borak: [2 GF]
  Tethum: [3 GF, Imperial II-class Star Destroyer]
  Voreth: [GF]
jump:
  - {from: Tethum, to: Voreth, ships: [violet-6], carry: [1 GF]}
  - {from: Loros, to: Delik, ships: [violet-1, violet-2, violet-3], carry: [1 Z-95 Headhunter, 1 GF]}
