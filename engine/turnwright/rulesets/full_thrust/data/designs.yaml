# Turnwright's own designs, open to every player. A generated setup starts with the `starters`.
starters:
  research: {construction: 2, propulsion: 4, human: 3, computer: 1}
  designs: [Wren, Shrike, Harrier, Buzzard, Pelican]
  ships: [6 Buzzard, 3 Harrier, 2 Shrike, 2 Wren]
designs:
  Wren: {mass: 10, points: 38, hull: 1, thrust: 2, systems: [firecon, 2 PDS, 4 beam 1]}
  Shrike: {mass: 20, points: 76, hull: 2, thrust: 2, systems: [2 firecon, 3 PDS, 9 beam 1]}
  Harrier: {mass: 30, points: 113, hull: 4, thrust: 2, systems: [3 firecon, 4 PDS, 13 beam 1]}
  Buzzard: {mass: 40, points: 151, hull: 5, thrust: 2, systems: [4 firecon, 5 PDS, 18 beam 1]}
  Pelican: {mass: 40, points: 67, hull: 4, thrust: 2, cargo: 27, civilian: true, systems: [PDS]}
  Dodo: {mass: 28, points: 106, hull: 4, thrust: 1, systems: [2 firecon, 9 PDS, 9 beam 1], early: [FTL, beam 1]}
  Rook: {mass: 40, points: 159, hull: 5, thrust: 0, ftl: false, systems: [4 firecon, 7 PDS, 24 beam 1]}
  Barb: {mass: 30, points: 134, hull: 4, thrust: 2, systems: [2 firecon, 4 scatterpack, 7 railgun 1]}
  Burr: {mass: 20, points: 97, hull: 2, thrust: 1, systems: [firecon, 7 scatterpack, 7 MKP], early: [FTL]}
  Polyp: {mass: 30, points: 148, hull: 4, thrust: 2, systems: [2 firecon, 9 one-arc pulsar]}
  Spore: {mass: 20, points: 104, hull: 2, thrust: 1, systems: [firecon, 7 one-arc pulsar], early: [FTL]}
  Cuckoo: {mass: 40, points: 88, hull: 5, thrust: 2, systems: [firecon, 2 PDS, 2 minelayer, 20 mine rack]}
  Stork: {mass: 40, points: 123, hull: 5, thrust: 2, tow: 120, systems: [3 PDS]}
  Falcon: {mass: 60, points: 208, hull: 12, thrust: 4, armour: 4, systems: [2 firecon, 4 PDS, 4 beam 1, 8 beam 2]}
  Osprey: {mass: 120, points: 404, hull: 36, thrust: 4, armour: 7,
    systems: [3 firecon, screen 1, 4 PDS, 2 beam 1, 4 beam 2, 3 beam 3 (3 arcs)]}
  Albatross: {mass: 120, points: 482, hull: 30, thrust: 4, armour: 5,
    systems: [firecon, 6 PDS, 3 beam 2, 4 hangar, 4 basic fighters]}
  Condor: {mass: 200, points: 680, hull: 70, thrust: 4, armour: 8,
    systems: [4 firecon, flag bridge, screen 1, 6 PDS, 4 beam 2, 4 beam 3 (3 arcs), 2 pulse torpedo]}
