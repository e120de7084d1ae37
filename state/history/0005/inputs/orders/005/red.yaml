# Written by a bot.
format: 1
turn: 5
player: red
build:
  Talak: [3 GF, Imperial II-class Star Destroyer]
jump:
  - {from: Pelen, to: Talak, ships: [red-1, red-3]}
