format: 1
name: Chaupar
records: [1193]
questionnaire: race
by: Model-written
introduction: >-
  The race on a cross of squares as Abu'l Fazl described it about 1590, read here in Blochmann's translation.
  He describes a game for two pairs of partners, and warns that he has left many rules out. The board plays one set of four pieces against another.
questions:
  board:
    cross-3x8:
      quotation: [sealed 434 30 dddaabb0, sealed 518 40 2edbd69d, sealed 742 66 62dcf90c]
      summary: sealed 0 39 85a7e130
  track:
    note: Neither text says where the way begins. We begin it at the hindmost of the four opening squares.
    circuit:
      rules: {track: {own: j3-j1 k1-k8 l9-s9 s10 s11-l11 k12-k19 j19 i19-i12 h11-a11 a10 a9-h9 i8-i1 j1-j8}}
      quotation: [sealed 206 30 d86d1d2d, sealed 1224 16 7609a244, sealed 1271 37 9c3cb3fe, sealed 1357 37 ace8b0cd]
      summary: [sealed 169 26 054b03b6, sealed 1229 41 dffca4e0]
  direction:
    anticlockwise: {says: 'To the player''s right, which is anticlockwise.', quotation: sealed 1242 27 8a50b2f5}
  layout:
    note: We count the spaces outwards from the centre, so that the four pieces stand close together on the track.
    set-places:
      rules: {start: {own: j3 j2 k2 k1}}
      quotation: [sealed 986 53 570ed8ba, sealed 1094 46 6a0fe9d7, sealed 1142 26 bfed387e]
      summary: sealed 322 109 e8ce00fc
  set:
    ask: How many pieces make a set?
    four:
      says: Four, of one colour.
      quotation: [sealed 149 44 5b836c5b, sealed 940 27 d87e0fed]
      summary: sealed 287 27 d87e0fed
  players:
    two-against-two:
      says: Four play, as two pairs of partners.
      not-modelled: The board has one set of pieces for each side, so the partners' sets are left out.
      quotation: sealed 862 32 55fd9921
      summary: sealed 81 24 43947d7e
    two-with-two-sets:
      says: Two play, and each has two sets.
      not-modelled: The board has one set of pieces for each side.
      summary: sealed 113 43 f7769488
  dice:
    3-long-dice-marked-1-2-5-6:
      quotation: [sealed 238 26 bdb02841, sealed 336 66 0b49368d]
      summary: sealed 235 50 10fb5988
  dice-use:
    apart:
      implied: {quotation: sealed 2229 37 58658e26, summary: sealed 828 37 8b14893d}
      reason: In the quotation two pieces share a throw of twelve, and in both texts two like dice are played apart from the third.
  entry:
    counted: {conjectured: "It matters only if a piece that is hit leaves the board, and neither text says how it would return."}
  lone-piece:
    ask: Can a piece that stands alone be hit?
    hit:
      says: A piece that stands alone can be hit.
      summary: sealed 534 33 807a01f8
      implied: {quotation: sealed 1793 35 98349676}
      reason: The protection is given to a pair, so a lone piece can be thrown out.
  hit:
    note: The quotation does not say where a piece goes when it is thrown out.
    restarts:
      summary: sealed 534 58 16e0bc78
    sends-back:
      conjectured: A piece that is thrown out may instead leave the board and have to enter again.
  restarting-square:
    ask: To which of the opening squares does a piece go back?
    when: {hit: [restarts]}
    hindmost: {says: To the hindmost of the four., conjectured: "The pieces begin on four squares, and neither text says which is meant."}
  hit-by:
    landing: {summary: sealed 481 51 b4e9bb44}
  blocks:
    no-landing:
      implied: &pair {quotation: sealed 1739 52 fea1b828, summary: sealed 645 36 31004b5f}
      reason: A pair cannot be hit, and so perhaps its square is closed to the opponent.
    shared: {implied: *pair, reason: The opponent may be free to stand beside the pair without harming it.}
  stacking:
    free: {quotation: sealed 2343 53 0b959a87, summary: sealed 867 40 bb076cdf}
  together:
    pair-on-a-double:
      says: With two like dice, two pieces on one square may go together by twice the number.
      not-modelled: >-
        The board plays this move as two steps, one for each of the like dice and before the third, so the pieces touch a square on the way.
        Nor can it lift a pair from a larger stack, so it does not offer the move where one of the player's own pieces stands halfway.
      quotation: [sealed 1863 41 ca323ff8, sealed 2042 37 08068241]
      summary: sealed 768 69 064d2cd4
      rules:
        together: may
        clauses:
          no-double: {when: a move is considered, if: [the move is of at least 2 pieces, the throw is not a double], then: forbid it}
          ones: {when: a move is considered, if: [the move is of at least 2 pieces, the move goes by 1, the throw is not 3 or 4 or 7 or 8], then: forbid it}
          twos: {when: a move is considered, if: [the move is of at least 2 pieces, the move goes by 2, the throw is not 5 or 6 or 9 or 10], then: forbid it}
          fives: {when: a move is considered, if: [the move is of at least 2 pieces, the move goes by 5, the throw is not 11 or 12 or 15 or 16], then: forbid it}
          sixes: {when: a move is considered, if: [the move is of at least 2 pieces, the move goes by 6, the throw is not 13 or 14 or 17 or 18], then: forbid it}
          four: {when: a move is considered, if: the move is of 4 pieces, then: forbid it}
          first-of-all: {when: a move is considered, if: [the move is of at least 2 pieces, tally steps is at least 2], then: forbid it}
          friend-halfway: {when: a move is considered, if: [tally steps is 0, the move is of at least 2 pieces, target holds at least 1 own pieces], then: forbid it}
          keep-together: {when: a move is considered, if: [tally steps is 1, origin is marked halfway, the move is of at least 2 pieces], then: require it}
          clear: {when: a piece lands, then: unmark board as halfway}
          together: {when: a piece lands, if: the move is of at least 2 pieces, then: [add 1 to tally steps, mark target as halfway]}
          singly: {when: a piece lands, if: the move is of 1 pieces, then: set tally steps to 2}
          three-done: {when: a piece lands, if: [the move is of 3 pieces, tally steps is 2], then: lose every throw}
          afresh: {when: a turn begins, then: set tally steps to 0}
  shorter-move:
    ask: May the pair go by the single number instead?
    optional: true
    allowed:
      says: Yes. Each of the two pieces then takes one of the like dice.
      quotation: sealed 1963 50 a08be04b
  triples:
    ask: Which throws let three pieces on one square move together?
    note: The summary names threes, which these dice do not have, and leaves out ones.
    sixes-twos-ones:
      says: Three sixes, three twos or three ones. The pieces go by twice the number.
      not-modelled: &in-two-steps The board plays this move as two steps, like that of a pair, and cannot lift three pieces from a stack of four.
      quotation: [sealed 2398 43 83156850, sealed 2484 25 9b4bbde4]
      rules:
        clauses:
          triples: {when: a move is considered, if: [the move is of 3 pieces, the throw is not 3 or 6 or 18], then: forbid it}
    sixes-threes-twos:
      says: Three sixes, three threes or three twos. The pieces go by twice the number.
      not-modelled: *in-two-steps
      summary: [sealed 909 69 b91bf7ed, sealed 980 41 a181036c]
      rules:
        clauses:
          triples: {when: a move is considered, if: [the move is of 3 pieces, the throw is not 6 or 18], then: forbid it}
  raw-throw:
    ask: What does a throw of six, five and one allow?
    note: The summary begins a sentence about this throw, and breaks off before giving the rule.
    optional: true
    six-each-or-twelve:
      says: Two pieces on one square may go six each, or a single piece twelve. Using the dice separately gives both, though a piece then halts after each die.
      quotation: [sealed 2085 44 be4e418d, sealed 2272 32 fb155efa]
  safe:
    some-squares:
      says: Some marked squares shelter a piece.
      not-modelled: The record does not say which squares they are.
      summary: sealed 1094 60 056103d8
  finish:
    exact:
      quotation: sealed 1503 58 6d58fdfe
      summary: sealed 1327 45 74e2dd1f
  starting-again:
    ask: May a player who has come round begin again?
    optional: true
    allowed:
      says: From the middle row, or from the centre, a player may set out afresh.
      not-modelled: The text does not say how this is done, and the board cannot bring a piece back from the centre.
      quotation: sealed 1658 42 8186de79
  partner:
    ask: What does a player do who has finished before their partner?
    optional: true
    throws-for-partner:
      says: They go on throwing in their turn, for the partner's pieces. With one set a side this does not arise.
      quotation: sealed 2625 49 0ea23dd9
      summary: sealed 1518 42 1b7a2ab9
  victory:
    all-off:
      summary: sealed 1614 52 26833908
      implied: {quotation: sealed 2676 18 1c7b099e}
      reason: The partners' aim is to bring all their pieces to the centre.
claims:
  double-six:
    says: A double six carries a pair twelve squares.
    quotation: sealed 1830 31 b7afaf15
    independent-of: [players, starting-again, together, triples]
    start: {first: k1*2, second: j17}
    moves: throw-6-6-1 k1-k7-all k7-p9-all
    expect: {first: p9*2}
  raw:
    says: Six, five and one carry each piece of a pair six squares.
    quotation: sealed 2183 44 5615952e
    independent-of: [players, starting-again, together, triples]
    start: {first: k1*2, second: j17}
    moves: throw-6-5-1 k1-k7 k1-k6 k6-k7
    expect: {first: k7*2, mover: second}
  three-sixes:
    says: Three sixes carry three pieces twelve squares.
    quotation: sealed 2307 30 52957d09
    independent-of: [players, starting-again, together, triples]
    start: {first: k1*3, second: j17}
    moves: throw-6-6-6 k1-k7-all k7-p9-all
    expect: {first: p9*3, mover: second}
context:
  quotation:
    - … sealed 64 27 32137545
    - sealed 1430 19 e08630cc
    - sealed 1591 17 b341230a
    - sealed 2511 47 731bec1a
random-play:
  entry: A piece that is hit goes straight back to its first square, so none waits to enter.
