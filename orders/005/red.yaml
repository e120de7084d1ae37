# Written by a bot.
format: 1
turn: 5
player: red
build:
  Talak: [3 GF, MC80 Command Cruiser]
jump:
  - {from: Talak, to: Aldos, ships: [red-6], carry: [1 Z-95 Headhunter, 2 GF]}
attack:
  Aldos: invade
