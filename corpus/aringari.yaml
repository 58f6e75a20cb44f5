format: 1
name: Aringari
records: [1180]
questionnaire: sowing
by: Model-written
aliases: [Arigari]
introduction: >-
  Felkin describes this as a game of Fur boys, who walk round a ring of holes in the ground, and whose victor sings in the middle while the rest dance.
  He gives no number of holes, stones or players, and his rule for taking is obscure. It may not be a sowing game in the usual sense, and it cannot be played from this account.
questions:
  rows:
    one-ring:
      says: One ring of many holes.
      quotation: sealed 46 58 3522bf2a
      summary: sealed 27 30 84178d37
      not-modelled: Neither text gives the number of holes, and none belongs to any player.
      essential: true
  store-holes:
    five:
      says: Five holes lie within the ring, one in the middle and four around it.
      quotation: sealed 138 43 403d3651
      summary: sealed 64 25 02962e33
  counters:
    in-hand:
      says: The players begin with a supply of stones of their own.
      not-modelled: Neither text gives the number.
      quotation: sealed 183 54 88c9bcb5
      summary: sealed 150 46 99984525
  teams:
    more-sides:
      implied: {quotation: sealed 674 32 1971fb03, summary: sealed 627 18 624ff5dd}
      reason: At least five take part.
  sowing:
    round-the-ring:
      says: The players go round the ring in turn, dropping their stones one to a hole.
      not-modelled: Neither text says where a turn begins or ends.
      quotation: sealed 248 69 7acf69bd
      summary: sealed 203 40 185172f2
  capture-count:
    note: In the English of the time an equal number may be an even one. Felkin speaks of no number fixed beforehand.
    one-stone:
      says: A player takes up one stone wherever an equal number is found.
      not-modelled: Felkin does not say what the number is equal to.
      quotation: sealed 323 47 f6eb516a
    given-number:
      says: A player who brings a hole to a certain number takes all its stones.
      not-modelled: The summary does not give the number.
      summary: sealed 257 89 89967d8d
  forfeits:
    ask: What follows the first stage of play?
    to-the-best:
      says: The player with most stones puts them in the middle hole and has one from each of the rest. The next four put theirs in the holes around it, and have one each from the leader.
      quotation: [sealed 409 49 e3bccbf5, sealed 490 23 f06dcd7c, sealed 628 39 d16989e2]
      summary: [sealed 419 52 18b27bb4, sealed 523 35 b605d3fc, sealed 571 37 08bb43e7]
      not-modelled: The board plays two sides only.
  victory:
    play-off:
      says: The five best players play again among themselves, to find the winner.
      not-modelled: Neither text says how this stage goes.
      quotation: sealed 707 50 800c6dc2
      summary: sealed 676 41 3d5662a2
context:
  quotation: [… sealed 24 20 edf09bc8, sealed 759 18 28446737 …]
  summary: sealed 0 25 a8ce6212
