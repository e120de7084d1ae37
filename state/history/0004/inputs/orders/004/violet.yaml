# Written by a bot.
format: 1
turn: 4
player: violet
build:
  Bexok: [2 GF]
  Brios: [2 GF, Imperial II-class Star Destroyer]
jump:
  - {from: Brios, to: Umbak, ships: [violet-1, violet-2, violet-3, violet-6], carry: [1 GF]}
