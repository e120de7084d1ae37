# Written by a bot.
format: 1
turn: 2
player: violet
build:
  Brios: [Imperial II-class Star Destroyer]
jump:
  - {from: Brios, to: Bexok, ships: [violet-1, violet-2, violet-3], carry: [2 Z-95 Headhunter, 2 GF]}
attack:
  Bexok: invade
