# Written by a bot.
format: 1
turn: 3
player: blue
build:
  Ossen: [Imperial II-class Star Destroyer, GF]
jump:
  - {from: Bexok, to: Ossen, ships: [blue-1]}
