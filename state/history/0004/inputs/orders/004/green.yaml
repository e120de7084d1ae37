# Written by a bot.
format: 1
turn: 4
player: green
build:
  Ophen: [MC80 Command Cruiser, 2 GF]
  Zorak: [{repair: green-1}, {repair: green-3}, GF]
