# Written by a bot.
format: 1
turn: 2
player: red
build:
  Delum: [Imperial II-class Star Destroyer]
jump:
  - {from: Delum, to: Coreth, ships: [red-1, red-2, red-3], carry: [2 Z-95 Headhunter, 2 GF]}
attack:
  Coreth: invade
