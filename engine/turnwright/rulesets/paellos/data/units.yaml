# Figures from rkbodenner/star-wars-armada-data (MIT). A campaign overrides any of them under `data:`.
ships:
  GR-75 Medium Transports: {points: 18, hull: 3, squadron: 2, flotilla: true, faction: rebel}
  GR-75 Combat Retrofits: {points: 24, hull: 3, squadron: 2, flotilla: true, faction: rebel}
  Hammerhead Torpedo Corvette: {points: 36, hull: 5, squadron: 1, faction: rebel}
  CR90 Corvette B: {points: 39, hull: 4, squadron: 1, faction: rebel}
  CR90 Corvette A: {points: 44, hull: 4, squadron: 1, faction: rebel}
  Nebulon-B Support Refit: {points: 51, hull: 5, squadron: 1, faction: rebel}
  Nebulon-B Escort Frigate: {points: 57, hull: 5, squadron: 2, faction: rebel}
  MC30c Torpedo Frigate: {points: 63, hull: 4, squadron: 1, faction: rebel}
  Assault Frigate Mark II B: {points: 72, hull: 6, squadron: 3, faction: rebel}
  Assault Frigate Mark II A: {points: 81, hull: 6, squadron: 2, faction: rebel}
  MC80 Command Cruiser: {points: 106, hull: 8, squadron: 4, faction: rebel}
  Gozanti-class Cruisers: {points: 23, hull: 3, squadron: 2, flotilla: true, faction: imperial}
  Gozanti-class Assault Carriers: {points: 28, hull: 3, squadron: 2, flotilla: true, faction: imperial}
  Raider I-class Corvette: {points: 44, hull: 4, squadron: 1, faction: imperial}
  Arquitens-class Light Cruiser: {points: 54, hull: 5, squadron: 1, faction: imperial}
  Quasar Fire I-class Cruiser-Carrier: {points: 54, hull: 6, squadron: 4, faction: imperial}
  Gladiator I-class Star Destroyer: {points: 56, hull: 5, squadron: 2, faction: imperial, aliases: [GSD]}
  Victory I-class Star Destroyer: {points: 73, hull: 8, squadron: 3, faction: imperial, aliases: [VSD I]}
  Victory II-class Star Destroyer: {points: 85, hull: 8, squadron: 3, faction: imperial, aliases: [VSD II]}
  Imperial II-class Star Destroyer: {points: 120, hull: 11, squadron: 4, faction: imperial, aliases: [ISD II]}
squadrons:
  Z-95 Headhunter: {points: 7, hull: 3, faction: rebel}
  Y-wing: {points: 10, hull: 6, faction: rebel}
  A-wing: {points: 11, hull: 4, faction: rebel}
  X-wing: {points: 13, hull: 5, faction: rebel}
  B-wing: {points: 14, hull: 5, faction: rebel}
  E-wing: {points: 15, hull: 5, faction: rebel}
  TIE Fighter: {points: 8, hull: 3, faction: imperial}
  TIE Bomber: {points: 9, hull: 5, faction: imperial}
  TIE Interceptor: {points: 11, hull: 3, faction: imperial}
  TIE Advanced: {points: 12, hull: 5, faction: imperial}
  TIE Phantom: {points: 14, hull: 4, faction: imperial}
  TIE Defender: {points: 16, hull: 6, faction: imperial}
