# Written by a bot.
format: 1
turn: 1
player: violet
build:
  Brios: [2 GF, Imperial II-class Star Destroyer]
