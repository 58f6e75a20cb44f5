# The number of move sequences of each length, from depth 1, as measured from other programs.

- {from: Ludii 1.3.12, game: andada, reading: ludii, counts: [12, 96, 852, 7288, 63740]}
- {from: Ludii 1.3.12, game: andada, reading: "ludii,direction=clockwise", counts: [12, 96, 852, 7288, 63740]}
- {from: Ludii 1.3.12, game: andada, reading: "ludii,holes=15", counts: [15, 150, 1585, 16710]}
- {from: Ludii 1.3.12, game: felli, reading: ludii, counts: [3, 3, 9, 39, 160, 672, 2850, 13952, 67211]}
- {from: Ludii 1.3.12, game: felli, reading: ludii-simplified, counts: [3, 3, 9, 39, 160, 672, 2842, 13916, 66725]}
- {from: Ludii 1.3.12, game: felli, reading: ludii-bgg, counts: [3, 3, 3, 7, 23, 50, 138, 332, 964, 2570]}
- {from: Ludii 1.3.12, game: fetach, reading: ludii, counts: [3, 6, 25, 141, 756, 4630, 30149]}
- {from: Ludii 1.3.12, game: fettas, reading: ludii, counts: [24, 552, 12144, 255024, 5100480]}
