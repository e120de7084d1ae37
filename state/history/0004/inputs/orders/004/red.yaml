# Written by a bot.
format: 1
turn: 4
player: red
build:
  Talak: [MC80 Command Cruiser, 2 GF]
