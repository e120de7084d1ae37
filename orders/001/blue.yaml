# Written by a bot.
format: 1
turn: 1
player: blue
build:
  Ossen: [2 GF, Imperial II-class Star Destroyer]
