# Written by a bot.
format: 1
turn: 6
player: gold
build:
  Arvis: [2 GF]
  Korok: [GF]
  Vexum: [Imperial II-class Star Destroyer]
  Wenis: [GF]
jump:
  - {from: Irros, to: Wenis, ships: [gold-1, gold-2, gold-3], carry: [2 Z-95 Headhunter, 1 GF]}
  - {from: Vexum, to: Wenis, ships: [gold-6], carry: [1 GF]}
