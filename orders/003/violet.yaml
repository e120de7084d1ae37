# Written by a bot.
format: 1
turn: 3
player: violet
build:
  Tethum: [MC80 Command Cruiser]
  Voreth: [GF]
jump:
  - {from: Tethum, to: Borak, ships: [violet-1, violet-2, violet-3], carry: [2 Z-95 Headhunter, 3 GF]}
attack:
  Borak: invade
