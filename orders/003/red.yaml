# Written by a bot.
format: 1
turn: 3
player: red
build:
  Talak: [MC80 Command Cruiser]
jump:
  - {from: Talak, to: Aldos, ships: [red-2, red-3], carry: [3 GF]}
attack:
  Aldos: invade
