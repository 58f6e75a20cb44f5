format: 1
name: Okwe (Achalla)
records: [695]
questionnaire: sowing
by: Model-written
introduction: >-
  An Igbo game from Achalla in Nigeria, marked out on the ground beneath verandas, which K. C. Murray reported. The entry does not say how play ends or how three or four
  players share the holes, and its limit of nine on captures can be read in two ways.
questions:
  rows:
    2: {quotation: sealed 144 9 b422c3a9, summary: sealed 0 8 36109603}
  holes:
    5: {quotation: sealed 144 9 b422c3a9, summary: sealed 9 13 b254b802}
  shape:
    circle: {quotation: sealed 154 20 a1fe3d7c, summary: sealed 23 20 a1fe3d7c}
  store-holes:
    four: {says: Four stores lie within the circle., quotation: sealed 179 29 c9803ad5, summary: sealed 51 25 c2e1d7a7}
  sides:
    nearest: {quotation: sealed 403 30 4b97a755, summary: sealed 94 36 93d26fc7}
  counters:
    10: {quotation: sealed 272 22 95874a3b, summary: sealed 131 25 ddf543d4}
  teams:
    choice: true
    alone:
      quotation: sealed 348 36 8a0954d8
      implied: {summary: sealed 78 26 222187da}
      reason: Ten holes at five each allow only two players.
    more-sides: {quotation: sealed 353 22 a6b69eea}
  direction:
    anticlockwise: {quotation: sealed 328 18 9117a966, summary: sealed 298 30 ffaad2dd}
  sowing:
    following-holes: {quotation: sealed 296 19 cbbbc3b4, summary: sealed 158 28 8b817e00}
  lone-counter:
    never:
      implied: {quotation: sealed 497 30 98011c11, summary: sealed 238 23 c4999b98}
      reason: A single counter is the one that must stay.
  part-lifted:
    ask: Must the whole of a hole be lifted?
    leave-one:
      says: The player chooses how many counters to lift, and must leave at least one.
      quotation: sealed 497 42 54c5fa31
      summary: sealed 238 44 ff197e26
      rules:
        clauses:
          part-of-a-hole:
            when: a move begins
            then: [choose a number from origin leaving 1, move that many from origin to the handful, sow on after origin]
            rank: 6
  most-lifted:
    ask: Is there a limit to the number of counters lifted?
    nine:
      says: No more than nine may be lifted.
      quotation: sealed 439 52 5da15b3b
      rules:
        clauses:
          nine-at-most:
            when: a move begins
            if: origin holds at least 11
            then:
              - move 9 from origin to the handful
              - choose a number from the handful
              - move all from the handful to origin
              - move that many from origin to the handful
              - sow on after origin
            rank: 5
    any:
      says: Any number may be lifted.
      summary: sealed 192 40 a2f6986e
  relay:
    none: {quotation: sealed 296 19 cbbbc3b4}
  capture-count:
    odd-nine-taken:
      says: A last hole that holds an odd number is captured, but if it holds more than nine, only nine are taken.
      implied:
        quotation: sealed 589 69 7cd96cdb
        summary: sealed 402 41 7cb1f908
      reason: The limit is put on what is taken, and the summary later speaks of nine from each hole.
      rules:
        clauses:
          odd-hole: {when: a lap ends, if: last holds odd, then: take 9 from last, rank: 20}
    odd-to-nine:
      says: A last hole that holds an odd number is captured, unless it holds more than nine.
      implied: {quotation: sealed 589 69 7cd96cdb}
      reason: The limit may exempt the fuller holes, as it does in Murray's next entry.
      rules:
        clauses:
          odd-hole: {when: a lap ends, if: last holds 1 3 5 7 9, then: take last, rank: 20}
  hole-beyond:
    ask: What if a sowing ends by making an even number?
    next-if-odd:
      says: If the next hole holds an odd number, it is captured instead, under the same limit.
      quotation: sealed 686 69 89394fc0
      summary: sealed 514 62 3a59e818
      rules:
        clauses:
          hole-beyond: {when: a lap ends, if: [last holds even, next holds odd], then: go on to next, rank: 10}
  count-chain:
    forwards-nine-each:
      says: The odd holes that follow in an unbroken run are captured too, up to nine counters from each.
      summary: sealed 736 53 6a74ab25
      implied: &run {quotation: sealed 887 86 bf518bef}
      reason: The limit has been given twice, and may be understood here.
      rules:
        clauses:
          odd-run: {when: a lap ends, if: [the turn has captured at least 1, next holds odd], then: [go on to next, take 9 from last, repeat], rank: 30}
    forwards-whole:
      says: The odd holes that follow in an unbroken run are captured too, however many they hold.
      implied: *run
      reason: This sentence sets no limit.
      rules:
        clauses:
          odd-run: {when: a lap ends, if: [the turn has captured at least 1, next holds odd], then: [go on to next, take last, repeat], rank: 30}
  rounds:
    none: {quotation: sealed 317 9 cf27dc47}
context:
  quotation: [… sealed 129 13 1d9b5a71, sealed 210 31 2266648c]
claims:
  most-lifted:
    says: From a hole of twelve, a player may lift any number up to nine.
    quotation: sealed 439 38 794711bc
    note: The position is ours.
    start: {first: 12 10 10 10 10, second: 10 10 10 10 8}
    moves: A
    expect: {legal: 1 2 3 4 5 6 7 8 9}
