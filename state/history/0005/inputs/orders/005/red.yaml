# Written by a bot.
format: 1
turn: 5
player: red
build:
  Coreth: [GF]
  Delum: [Imperial II-class Star Destroyer]
jump:
  - {from: Pyris, to: Delum, ships: [red-1, red-2, red-3, red-6], carry: [2 Z-95 Headhunter, 1 GF]}
