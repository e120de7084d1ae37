# Written by a bot.
format: 1
turn: 3
player: violet
build:
  Bexok: [GF]
  Brios: [Imperial II-class Star Destroyer, GF]
jump:
  - {from: Bexok, to: Brios, ships: [violet-1, violet-2, violet-3], carry: [1 GF]}
