# Written by a bot.
format: 1
turn: 7
player: gold
build:
  Arvis: [2 GF]
  Korok: [GF]
  Vexum: [Imperial II-class Star Destroyer]
  Wenis: [GF]
jump:
  - {from: Wenis, to: Torum, ships: [gold-1, gold-2, gold-3, gold-6], carry: [2 Z-95 Headhunter, 7 GF]}
attack:
  Torum: invade
