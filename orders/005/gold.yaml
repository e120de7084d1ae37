# Written by a bot.
format: 1
turn: 5
player: gold
build:
  Arvis: [2 GF]
  Korok: [GF]
  Vexum: [Imperial II-class Star Destroyer, GF, Imperial II-class Star Destroyer]
  Wenis: [GF]
jump:
  - {from: Korok, to: Irros, ships: [gold-1, gold-2, gold-3], carry: [2 Z-95 Headhunter, 1 GF]}
