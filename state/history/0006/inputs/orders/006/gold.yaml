# Written by a bot.
format: 1
turn: 6
player: gold
build:
  Irros: [2 GF]
  Vexum: [Imperial II-class Star Destroyer]
  Wenis: [GF]
jump:
  - {from: Vexum, to: Kesak, ships: [gold-1, gold-2, gold-3, gold-6], carry: [3 GF]}
attack:
  Kesak: invade
