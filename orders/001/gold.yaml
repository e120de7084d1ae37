# Written by a bot.
format: 1
turn: 1
player: gold
build:
  Vexum: [3 GF, Imperial II-class Star Destroyer]
jump:
  - {from: Vexum, to: Wenis, ships: [gold-1, gold-2, gold-3], carry: [2 Z-95 Headhunter, 1 GF]}
attack:
  Wenis: invade
