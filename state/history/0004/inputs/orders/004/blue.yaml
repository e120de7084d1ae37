# Written by a bot.
format: 1
turn: 4
player: blue
build:
  Melik: [2 GF]
  Torum: [3 GF, Imperial II-class Star Destroyer]
jump:
  - {from: Torum, to: Palen, ships: [blue-6]}
