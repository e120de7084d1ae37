# Written by a bot.
format: 1
turn: 7
player: red
build:
  Talak: [MC80 Command Cruiser]
jump:
  - {from: Talak, to: Aldos, ships: [red-2, red-3, red-6], carry: [1 Z-95 Headhunter, 3 GF]}
attack:
  Aldos: invade
