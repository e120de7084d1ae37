# Written by a bot.
format: 1
turn: 2
player: red
build:
  Talak: [MC80 Command Cruiser]
jump:
  - {from: Lemen, to: Talak, ships: [red-2, red-3]}
