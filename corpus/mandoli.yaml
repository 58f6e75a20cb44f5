format: 1
name: Mandoli
records: [740]
questionnaire: sowing
by: Model-written
aliases: [Almonds]
introduction: >-
  John Galt saw this game on the island of Hydra, and described it in a letter. He gives neither the direction of sowing nor the end of play,
  and it is doubtful whether his remark on the first round is a rule or an observation. The record has no summary.
questions:
  rows:
    2: {quotation: sealed 222 11 d2ce3684}
  holes:
    6: {quotation: sealed 234 11 01e781fd}
  sides:
    nearest: {quotation: sealed 288 29 c65d0b85}
  counters:
    6: {quotation: sealed 247 35 540f6b1f}
  teams:
    alone: {quotation: sealed 165 14 8f5f8240}
  sowing:
    following-holes: {quotation: sealed 415 60 5e866eb0}
  capture-count:
    note: Galt's list of odd numbers passes over five. We take that for an accident, since he goes on to speak of even numbers at large.
    even: {quotation: sealed 780 55 a3a68f9f}
  count-hole:
    last: {quotation: sealed 640 45 4e7fee9a}
  count-chain:
    one-before:
      says: The hole before the last is captured too, if the sowing has made it even, but no others.
      quotation: sealed 863 73 e52fe2b2
      rules:
        clauses:
          hole-before:
            when: a lap ends
            if: [last holds even, previous is occupied, previous holds even]
            then: take previous
            rank: 35
  first-captures:
    one-lap:
      implied: &first {quotation: sealed 477 43 806d788b}
      reason: If a round is a move by each player, this is a prohibition, for the second player could otherwise capture at once.
    allowed:
      implied: *first
      reason: If a round is a single sowing, Galt merely observes that the first can make nothing but sevens.
  victory:
    takings: {quotation: sealed 999 47 2352a5af}
claims:
  first-sowing:
    says: Even without a prohibition, the first sowing of the game captures nothing.
    implied: *first
    reason: We take a round to be one sowing.
    answers: {first-captures: allowed}
    never: {captures: 1 or more}
    within: 1
context:
  quotation: [… sealed 80 14 815a4a57, sealed 938 33 75a05543]
