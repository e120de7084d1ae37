# Written by a bot.
format: 1
turn: 5
player: violet
build:
  Brios: [Imperial II-class Star Destroyer]
jump:
  - {from: Umbak, to: Brios, ships: [violet-1, violet-2, violet-3, violet-6], carry: [1 GF]}
