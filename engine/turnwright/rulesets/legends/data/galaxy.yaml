# Classes and sectors are the rulebook's (LEG-16). It has no map, so the positions and lanes are Turnwright's.
systems:
  Coruscant: {class: 5, sector: commercial, at: [20, 27]}
  Dantooine: {class: 1, sector: agricultural, at: [15, 0]}
  Alderaan Asteroids: {class: 2, sector: geological, at: [30, 27]}
  Tatooine: {class: 2, sector: commercial, at: [50, 63]}
  Hoth: {class: 1, sector: geological, at: [10, 63]}
  Bespin: {class: 3, sector: geological, at: [0, 45]}
  Yavin IV: {class: 2, sector: agricultural, at: [35, 0]}
  Corellia: {class: 5, sector: industrial, at: [25, 36]}
  Kuat: {class: 5, sector: industrial, at: [40, 27]}
  Rothana: {class: 3, sector: industrial, at: [55, 54]}
  Kamino: {class: 2, sector: industrial, at: [35, 54]}
  Geonosis: {class: 3, sector: industrial, at: [40, 63]}
  Rhen Var: {class: 2, sector: geological, at: [40, 9]}
  Sullust: {class: 3, sector: industrial, at: [15, 54]}
  Mon Calamari: {class: 4, sector: industrial, at: [50, 9]}
  Bothawui: {class: 3, sector: agricultural, at: [40, 45]}
  Endor: {class: 2, sector: agricultural, at: [5, 36]}
  Dagobah: {class: 2, sector: agricultural, at: [25, 72]}
  Kashyyk: {class: 3, sector: agricultural, at: [60, 27]}
  Mustafar: {class: 3, sector: industrial, at: [15, 72]}
  Naboo: {class: 3, sector: agricultural, at: [25, 54]}
  Kessel: {class: 4, sector: geological, at: [55, 18]}
  Jakku: {class: 2, sector: geological, at: [5, 18]}
  Takodana: {class: 3, sector: agricultural, at: [0, 27]}
  Mandalore: {class: 4, sector: industrial, at: [30, 9]}
  Nal Hutta: {class: 5, sector: geological, at: [55, 36]}
  Nar Shaddaa: {class: 3, sector: commercial, at: [50, 45]}
  Klatooine: {class: 3, sector: geological, at: [60, 45]}
  Gamorr: {class: 2, sector: geological, at: [45, 54]}
  Ryloth: {class: 3, sector: geological, at: [45, 72]}
  Anoat: {class: 3, sector: geological, at: [5, 54]}
  Ord Mantell: {class: 3, sector: commercial, at: [10, 9]}
  Neimoidia: {class: 4, sector: industrial, at: [45, 36]}
  Utapau: {class: 3, sector: industrial, at: [35, 72]}
  Fondor: {class: 4, sector: industrial, at: [15, 36]}
  Corulag: {class: 3, sector: agricultural, at: [25, 18]}
  Eriadu: {class: 4, sector: commercial, at: [20, 63]}
  Wayland: {class: 2, sector: commercial, at: [20, 9]}
  Carida: {class: 3, sector: agricultural, at: [35, 18]}
  Byss: {class: 4, sector: industrial, at: [10, 27]}
  Hapes: {class: 5, sector: industrial, at: [45, 18]}
  Chandrila: {class: 4, sector: agricultural, at: [15, 18]}
  Rendili: {class: 4, sector: industrial, at: [35, 36]}
  Thyferra: {class: 4, sector: geological, at: [10, 45]}
  Vergesso Asteroids: {class: 3, sector: geological, at: [30, 63]}
  Bonadan: {class: 4, sector: industrial, at: [45, 0]}
  Bandomeer: {class: 3, sector: commercial, at: [25, 0]}
  Druckenwell: {class: 3, sector: commercial, at: [30, 45]}
  Duros: {class: 3, sector: industrial, at: [20, 45]}
  Onderon: {class: 4, sector: agricultural, at: [50, 27]}

# A lane sets the days between two systems, whatever the distance.
lanes:
  - {between: [Coruscant, Duros], days: 1}
  - {between: [Kuat, Bothawui], days: 1}
  - {between: [Mandalore, Alderaan Asteroids], days: 1}
  - {between: [Druckenwell, Vergesso Asteroids], days: 1}
