# The number of move sequences of each length, from depth 1, as measured from other programs.

- {from: Ludii 1.3.12, game: andada, reading: ludii, counts: [12, 96, 852, 7288, 63740]}
- {from: Ludii 1.3.12, game: andada, reading: "ludii,direction=clockwise", counts: [12, 96, 852, 7288, 63740]}
- {from: Ludii 1.3.12, game: andada, reading: "ludii,holes=15", counts: [15, 150, 1585, 16710]}
- {from: Ludii 1.3.12, game: felli, reading: ludii, counts: [3, 3, 9, 39, 160, 672, 2850, 13952, 67211]}
- {from: Ludii 1.3.12, game: felli, reading: ludii-simplified, counts: [3, 3, 9, 39, 160, 672, 2842, 13916, 66725]}
- {from: Ludii 1.3.12, game: felli, reading: ludii-bgg, counts: [3, 3, 3, 7, 23, 50, 138, 332, 964, 2570]}
- {from: Ludii 1.3.12, game: fetach, reading: ludii, counts: [3, 6, 25, 141, 756, 4630, 30149]}
- {from: Ludii 1.3.12, game: fettas, reading: ludii, counts: [24, 552, 12144, 255024, 5100480]}
- {from: Ludii 1.3.12, game: alquerque, reading: standard, counts: [4, 8, 33, 210, 1430, 10262, 81306]}
- {from: Ludii 1.3.12, game: bagh-chal, reading: standard, counts: [21, 252, 5052, 68204, 1304788]}
- {from: Ludii 1.3.12, game: three-mens-morris, reading: standard, counts: [9, 72, 504, 3024, 15120, 54720, 199296]}
- {from: Ludii 1.3.12 and OpenSpiel 2.0.2, game: nine-mens-morris, reading: standard, counts: [24, 552, 12144, 255024, 5100480, 96223680]}
- {from: Ludii 1.3.12 and OpenSpiel 2.0.2, game: oware, reading: standard, counts: [6, 36, 190, 1014, 5219, 27332]}
- {from: Ludii 1.3.12 and OpenSpiel 2.0.2, game: kalah, reading: standard, counts: [6, 35, 185, 942, 4690, 23233]}
- {from: OpenSpiel 2.0.2, game: english-draughts, reading: standard, counts: [7, 49, 302, 1469, 7361, 36768]}
