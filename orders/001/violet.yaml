# Written by a bot.
format: 1
turn: 1
player: violet
build:
  Tethum: [3 GF, MC80 Command Cruiser]
jump:
  - {from: Tethum, to: Voreth, ships: [violet-1, violet-2, violet-3], carry: [2 Z-95 Headhunter, 1 GF]}
attack:
  Voreth: invade
