# Written by a bot.
format: 1
turn: 7
player: gold
build:
  Irros: [2 GF]
  Kesak: [2 GF]
  Vexum: [Imperial II-class Star Destroyer]
  Wenis: [{invest: 10}]
jump:
  - {from: Kesak, to: Palen, ships: [gold-1, gold-2, gold-3, gold-6], carry: [2 GF]}
attack:
  Palen: invade
