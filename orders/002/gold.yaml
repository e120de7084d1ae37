# Written by a bot.
format: 1
turn: 2
player: gold
build:
  Vexum: [Imperial II-class Star Destroyer]
  Wenis: [GF]
jump:
  - {from: Wenis, to: Vexum, ships: [gold-1, gold-2, gold-3], carry: [2 Z-95 Headhunter]}
