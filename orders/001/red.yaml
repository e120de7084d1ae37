# Written by a bot.
format: 1
turn: 1
player: red
build:
  Delum: [2 GF, Imperial II-class Star Destroyer]
