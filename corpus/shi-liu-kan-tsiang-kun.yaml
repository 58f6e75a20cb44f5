format: 1
name: Shi Liu Kan Tsiang Kun
records: [1403]
questionnaire: pieces
by: Model-written
introduction: >-
  Sixteen pursuers against a general, which Himly saw labourers and children play in Chinese streets, on a board drawn on the ground.
  He shows the captures by the letters of a figure that the record lacks, and speaks of slanting lines meant for the general, a limit that the summary does not have.
questions:
  size:
    ask: How large is the board?
    note: Himly also speaks of slanting lines and a triangle, but leaves to his figure how they lie.
    five-by-five: {says: The square has five rows of five points., quotation: sealed 357 24 94e4d79b, summary: sealed 0 20 8c1f6a10}
  board:
    with-gable:
      says: Five rows of five points with diagonals, and a crossed triangle that stands on the three middle points of North's side
      rules: {board: {like: alquerque, lines: [c5 c6 c7, b6 c6 d6, b5 b6 c7, d5 d6 c7], places: {b6: 2.5 6, d6: 3.5 6}}}
      summary: sealed 0 166 3e2941f2
  number:
    1-against-16: {quotation: sealed 161 37 4cad8e26, summary: [sealed 233 31 b9349001, sealed 298 42 367223c1]}
  layout:
    siege:
      summary: sealed 342 46 a7b880e5
      implied: {quotation: sealed 431 38 60e3425b}
      reason: The sixteen fill the edge, and the general must stand within.
  layout-points:
    ask: On which point does the general begin?
    note: Himly gives the point by a letter of his figure.
    centre:
      says: In the centre, with the pursuers all round the edge
      rules: {start: {first: c3, second: a1 b1 c1 d1 e1 a2 e2 a3 e3 a4 e4 a5 b5 c5 d5 e5}}
      summary: sealed 266 30 bb1d01a7
  move:
    step: {summary: sealed 390 20 933733f0}
  lines-used:
    slants-for-the-general:
      says: The slanting lines are for the general alone, and the pursuers keep to the others.
      rules:
        clauses:
          pursuers-go-straight: {when: a move is considered, if: [the player is North, the move goes diagonally], then: forbid it}
      implied: {quotation: sealed 238 50 87ac1c4c}
      reason: Himly says that slanting lines are meant specially for the general. We take him to mean all of them.
    all:
      summary: sealed 390 49 633a9d4e
      implied: {quotation: sealed 245 43 ead6ffe6}
      reason: He may mean only the slanting lines of the triangle, which he names in the same breath.
  off-limits:
    note: Himly says this only to the best of his knowledge.
    one-side: {quotation: sealed 302 53 cd117535, summary: sealed 712 39 dd67626e}
  off-limits-points:
    triangle:
      says: Those of the triangle above the square
      rules: {off-limits: {first: '', second: b6 c6 d6 c7}}
      conjectured: Three pursuers begin on its base, which must therefore be open to them.
  enclosing:
    one: {quotation: sealed 1123 45 216c87ae, summary: sealed 631 67 f2596471}
  intervening:
    south-captures:
      summary: sealed 472 67 5ba451e3
      implied: {quotation: sealed 835 84 12b074a1}
      reason: One move of the general puts two pieces out of action, which is what moving between them would do.
  pen:
    shut-in: {summary: sealed 899 65 2076b837}
  pen-points:
    triangle:
      says: Those of the triangle above the square
      rules:
        regions: {gable: b6 c6 d6 c7}
        clauses:
          trapped: {when: a turn begins, if: [South has 1 pieces, South is shut in the gable], then: North wins}
      conjectured: The base belongs to the square, on which the pursuers stand.
  victory:
    all: {summary: [sealed 753 66 64e31302, sealed 872 25 7e868f1d]}
claims:
  first-move:
    says: The general's first move can take two pieces.
    quotation: sealed 772 16 ecfec73e
    moves: c3-b2
    expect: {captures: 2}
  caught-on-return:
    says: If the general later returns to that point, a pursuer who has come up meanwhile can catch him. The points are our reconstruction.
    implied: {quotation: sealed 921 78 3b1be6cf}
    reason: The letters are lost with the figure, but these moves fit all that Himly says of them.
    moves: c3-b2 d1-d2 b2-c3 e1-d1 c3-b2 d2-c2
    expect: {result: second}
context:
  quotation: [… sealed 34 17 2d201030, sealed 471 13 36f9f884 … sealed 748 22 aaa2c283]
