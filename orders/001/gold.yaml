# Written by a bot.
format: 1
turn: 1
player: gold
build:
  Froos: [2 GF, Imperial II-class Star Destroyer]
