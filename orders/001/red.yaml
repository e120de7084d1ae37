# Written by a bot.
format: 1
turn: 1
player: red
build:
  Talak: [3 GF, MC80 Command Cruiser]
jump:
  - {from: Talak, to: Lemen, ships: [red-1, red-2, red-3], carry: [2 Z-95 Headhunter, 1 GF]}
attack:
  Lemen: invade
