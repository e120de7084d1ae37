# Written by a bot.
format: 1
turn: 4
player: violet
build:
  Borak: [GF]
  Tethum: [MC80 Command Cruiser, 2 GF]
  Voreth: [GF]
jump:
  - {from: Borak, to: Loros, ships: [violet-1, violet-2, violet-3], carry: [2 Z-95 Headhunter, 1 GF]}
attack:
  Loros: bombard
