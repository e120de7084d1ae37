# Written by a bot.
format: 1
turn: 4
player: gold
build:
  Irros: [2 GF]
  Vexum: [Imperial II-class Star Destroyer]
  Wenis: [GF]
jump:
  - {from: Irros, to: Korok, ships: [gold-1, gold-2, gold-3], carry: [2 Z-95 Headhunter, 2 GF]}
attack:
  Korok: invade
