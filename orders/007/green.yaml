# Written by a bot.
format: 1
turn: 7
player: green
build:
  Holeth: [2 GF]
  Korok: [GF]
  Lemen: [GF, TIE Defender]
  Ophen: [MC80 Command Cruiser, GF, Imperial II-class Star Destroyer]
jump:
  - {from: Ophen, to: Arvis, ships: [green-1, green-2, green-6], carry: [1 Z-95 Headhunter, 3 GF]}
attack:
  Arvis: invade
