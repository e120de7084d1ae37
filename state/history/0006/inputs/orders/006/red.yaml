# Written by a bot.
format: 1
turn: 6
player: red
build:
  Talak: [MC80 Command Cruiser]
jump:
  - {from: Aldos, to: Talak, ships: [red-2, red-3, red-6], carry: [1 Z-95 Headhunter]}
