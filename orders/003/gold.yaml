# Written by a bot.
format: 1
turn: 3
player: gold
build:
  Vexum: [Imperial II-class Star Destroyer]
  Wenis: [GF]
jump:
  - {from: Vexum, to: Irros, ships: [gold-1, gold-2, gold-3], carry: [2 Z-95 Headhunter, 3 GF]}
attack:
  Irros: invade
