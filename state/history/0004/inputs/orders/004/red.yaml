# Written by a bot.
format: 1
turn: 4
player: red
build:
  Talak: [Imperial II-class Star Destroyer]
