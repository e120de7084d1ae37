# What a refit, an early advance and a reload cost. The campaign rulebook leaves these to the Fleet Books.
# A list of masses is for 1 to 6 arcs. `share` is a percentage of the ship, with `mass` as its least.
# `rate` is the points for each mass. A system needs the advance of its own name, unless it says otherwise.
systems:
  firecon: {rate: 4}
  ADFC: {mass: 2, rate: 4}
  flag bridge: {mass: 2, rate: 10}
  screen 1: {mass: 3, share: 5}
  screen 2: {mass: 6, share: 10}
  shroud: {share: 5}
  reflex field: {mass: 10, share: 10, rate: 6}
  cloak: {mass: 2, share: 10, rate: 10}
  marines: {rate: 5, store: true}
  PDS: {}
  beam 1: {}
  beam 2: {mass: [2, 2, 2, 3]}
  beam 3: {mass: [4, 5, 6, 7, 8, 9]}
  beam 4: {mass: [8, 10, 12, 14, 16, 18]}
  needle beam: {mass: 2}
  pulse torpedo: {mass: [4, 5, 6]}
  nova cannon: {mass: 20}
  wave gun: {mass: 12}
  scatterpack: {rate: 5, store: true}
  MKP: {rate: 4, store: true}
  railgun 1: {mass: 2, rate: 4}
  railgun 2: {mass: [3, 4], rate: 4}
  railgun 3: {mass: 5, rate: 4}
  railgun 4: {mass: 8, rate: 4}
  railgun 5: {mass: 11, rate: 4}
  railgun 6: {mass: 14, rate: 4}
  one-arc pulsar: {mass: 2, rate: 5}
  three-arc pulsar: {mass: 3, rate: 5}
  six-arc pulsar: {mass: 4, rate: 5}
  plasma 1: {mass: 5}
  plasma 2: {mass: 10}
  plasma 3: {mass: 15}
  plasma 4: {mass: 20, needs: plasma 5}
  plasma 5: {mass: 25}
  plasma 6: {mass: 30, needs: plasma 5}
  submunition: {store: true}
  nuclear missile: {mass: 2, store: true}
  EMP missile: {mass: 2, store: true}
  needle missile: {mass: 2, store: true}
  salvo launcher: {mass: 3, needs: salvo}
  salvo: {mass: 2, store: true}
  ER salvo: {mass: 3, store: true}
  salvo rack: {mass: 4, store: true, needs: salvo}
  ER salvo rack: {mass: 5, store: true, needs: ER salvo}
  ortillery: {mass: 3}
  minelayer: {mass: 2}
  mine rack: {rate: 0, needs: minelayer}
  minesweeper: {mass: 5}
  hangar: {mass: 9, needs: basic fighters}
  basic fighters: {squadron: 18}
  interceptors: {squadron: 18}
  attack fighters: {squadron: 24}
  heavy fighters: {squadron: 30}
  torpedo fighters: {squadron: 36}
  shuttles: {squadron: 18, needs: basic fighters}
  extra fighter ability: {mass: 0, needs: multi-type fighters}
