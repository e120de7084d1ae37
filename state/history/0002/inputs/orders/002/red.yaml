# Written by a bot.
format: 1
turn: 2
player: red
build:
  Talak: [Imperial II-class Star Destroyer]
jump:
  - {from: Lemen, to: Talak, ships: [red-1, red-3]}
