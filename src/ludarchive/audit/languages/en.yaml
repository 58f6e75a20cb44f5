# English. Case, accents, apostrophes, brackets, hyphens and line breaks never count.
#
# numbers  `names` are single numbers; `tens` and `hundreds` show how compounds are built.
#          `or` joins a list, `to` a range, and `between` turns a list of two into a range.
# terms    Words that phrases share, named in capitals.
# forms    For each aspect, the phrases that state it. Of two that overlap, the earlier is taken.
#            means   what the phrases say. With no meaning and no <number>, they are passed over.
#            near    what their sentence must also hold
#            unless  what their sentence must not hold
#            weak    they count only if the text has no others, and are never added or omitted
# bounds   The words `before` a board's size, or `after` it, that leave it open at one end.
# hints    A text that holds one of these is not silent on the aspect, even if no phrase fits.
#
# In a phrase:
#   a | b    either          ( )     a group              a?      optional
#   ~3       up to three more words in the sentence       NUMBER  any number
#   !(a)     a does not come next                         !<(a)   the word before is not a
#   <rows> <length> <places>   a board's rows, the length of one, all its holes or squares
#   <side>      the length of a square board's side
#   <count>     counters, pieces, or what a hole holds once the last counter is in it
#   <holding>   what a hole holds, with or without the last counter

numbers:
  names:
    0: zero
    1: one
    2: two
    3: three
    4: four
    5: five
    6: six
    7: seven
    8: eight
    9: nine
    10: ten
    11: eleven
    12: twelve | a dozen | one dozen
    13: thirteen
    14: fourteen
    15: fifteen
    16: sixteen
    17: seventeen
    18: eighteen
    19: nineteen
    20: twenty
    24: two dozen
    30: thirty
    40: forty
    50: fifty
    60: sixty
    70: seventy
    80: eighty
    90: ninety
    100: a hundred | one hundred
    200: two hundred
    300: three hundred
  tens: ["{large} {small}"]
  hundreds: ["{large} and {small}", "{large} {small}"]
  or: or | and | or sometimes | or even | or occasionally
  to: to | up to | to no less than
  between: between

terms:
  HOLE: >-
    hole | holes | cup | cups | pit | pits | house | houses | hollow | hollows | depression
    | depressions | heap | heaps | pile | piles | compartment | compartments
  PLACES: >-
    holes | cups | pits | houses | hollows | depressions | heaps | piles | compartments | squares
    | cells | spaces | points | places | intersections | fields
  SQUARES: squares | cells | spaces | rectangles
  ROWS: rows | lines | ranks
  ROW: row | line | rank | side
  KIND: >-
    parallel | long | horizontal | equal | small | shallow | round | playing | regular | straight
    | circular | cross | distinctive | other | white | black | smaller | movable
  COUNTER: >-
    counter | counters | seed | seeds | bean | beans | ball | balls | stone | stones | pebble
    | pebbles | shell | shells | cowries | marble | marbles | piece | pieces | berries | pips | nuts
  PIECES: pieces | men | counters | stones | pawns | pebbles | sticks | soldiers | pegs | markers
  PREY: >-
    dog | dogs | goat | goats | sheep | geese | cows | cattle | lambs | hounds | hens | chickens
  PLAYER: player | players | side | person | team | party
  UNIT: cm | mm | m | inch | inches | in ( . | , ) | feet | foot | ft | centimetres | metres
  RANGE: from | anywhere from | between | either | about | up to | at least
  EACH: each | every
  SOW: >-
    sow | sows | sown | sowing | move | moves | moved | moving | play | plays | playing | drop
    | drops | dropping | distribute | distributes | distributing | proceed | proceeds | proceeding
    | deposits | deals | GO
  GO: goes | passes | moves | moving | travels | proceeds | ( goes | passes ) round
  TAKE: >-
    capture | captures | captured | capturing | take | takes | taken | taking | eat | eats | eaten
    | appropriates | appropriating
  CAPTURE: >-
    capture | captures | captured | capturing | eat | eats | eaten | appropriates | appropriating
    | winnings | ( are | is ) taken | ( take | takes ) ( them | these | those | the said )
  REMOVE: TAKE | remove | removes | removed | removing | kills | killed | destroyed
  WIN: win | wins | won | winner | winning | victor | victory | victorious
  LOSE: ( loses | lost ) !(~1 turn) | loser | defeated | beaten
  AIM: ( goal | object | aim | purpose ) ~6 is
  OUTCOME: WIN | AIM
  ENDING: ( game | play ) ( ends | continues | is over | is finished ) ~4 ( when | until | till )
  ANTICLOCKWISE: anticlockwise | counterclockwise | ( anti | counter | contra ) ( clockwise | clock wise )
  CLOCKWISE: clockwise | clock wise | sunwise
  TURNING: ANTICLOCKWISE | CLOCKWISE

forms:
  board size:
    - phrases: ["NUMBER ( x | by ) NUMBER ~2 UNIT", "NUMBER x NUMBER x NUMBER", "( every | each ) NUMBER x NUMBER"]
    - phrases: ["( PLAYER | each | he ) ( has | having | controls ) NUMBER rows"]
    - means: [lines]
      phrases: ["<rows> ( x | by ) <length> ( intersecting lines | lines | points | intersections )"]
    - phrases:
        - <rows> x <length>
        - <rows> by <length> ( PLACES | board | grid )
        - <length> PLACES in each of the? <rows> ROWS
        - >-
          !<(first | last | other | his | their | own | owns | allotted | makes | forms)
          <rows> KIND? KIND? ( rows | ranks | columns ) ,? each? ( normally | usually )? consisting?
          ( of | with | containing | having ) RANGE? <length> !(COUNTER | men)
        - <rows> KIND? lines ,? each? of <length> PLACES
        - <rows> KIND? ROWS of ~3 PLACES ~2 ,? <length> ( in | to ) each
        - <rows> row board ( with | of ) <length> PLACES ( per | in each | to a ) row
    - weak: true
      phrases:
        - <side> SQUARES ( a | per | on a | on each | to a ) side
        - SQUARES , <side> ~2 each side
        - <length> KIND? PLACES ( per | in a | in each | to a | to each ) ( row | rank )
        - <length> KIND? PLACES ( a | per | each | on a | on each ) side
        - >-
          ( each | each of ~3 ) ( player | whom | controlling | ROW ) ~1
          ( has | digs | owns | contains | uses )? <length> KIND? ( holes | houses | pits | cups | heaps )
        - each ( has | controlling | owning ) <length> ( holes | houses | pits | cups | heaps )
        - have each <length> ( holes | houses | pits | cups | heaps )
        - ( rows | ROW ) containing <length> PLACES each
        - each of his <length> KIND? ( holes | houses | pits | cups )
        - ( there are | from ) <length> in a row
        - each ( rank | row | flank ) <length> PLACES
        - ( board | table | diagram ) ~3 ( of | with | into | containing | contains | has ) <places> KIND? PLACES !(~1 ( side | row ))
        - ( divided into | dividing ~2 into | containing | in all | there are ( to be )? ) <places> KIND? ( SQUARES | points | places ) !(~1 ( side | row ))
        - <places> KIND? PLACES ,? ( arranged | dug )? in ~1 NUMBER KIND? rows
    - weak: true
      unless: EACH PLAYER | his | their | closest
      phrases:
        - <rows> ( parallel | long ) rows
        - <rows> rows of KIND? KIND? PLACES
        - <rows> row board

  counters in a hole:
    - phrases:
        - "!<(first | last | next | for | every) <count> !(NUMBER) KIND? ~1 COUNTER ~2 ( per | in EACH | into EACH | to a | to EACH | at EACH | within EACH ) !(of the ( next | following | ensuing )) ~5 HOLE"
        - "!<(first | last | next | for | every) <count> ~1 per HOLE"
        - <count> COUNTER ~6 ( put | placed ) in each HOLE
        - EACH ( of ~4 )? HOLE ~4 ( contains | containing | holds | hold | has | are | with ) initially? <count> KIND? COUNTER
        - HOLE ~6 each of which ~1 contains <count> COUNTER
        - HOLE containing ~1 <count> COUNTER each
        - number of COUNTER in each HOLE ~3 <count>
    - unless: if | will | would
      phrases: ["<count> ( of them )? ( in | to ) each ( of ( the | his ) NUMBER ~1 )? HOLE"]

  number of pieces:
    - phrases:
        - <count> KIND? PIECES ,? ( per PLAYER | each ( , | . ) | apiece | a side | ( for | on | to ) each PLAYER ) !(of | NUMBER)
        - >-
          each ( of the NUMBER )? PLAYER? ,? ~1
          ( has | have | having | with | of ) ( a set of | their | his )? <count> !(more) KIND? ~1 PIECES
        - players ( each have | have each ) <count> !(HOLE)
        - each PLAYER ( has | having ) <count> ( , | . | while )
        - PIECES ~8 <count> ( on a | on each | for each ) PLAYER
        - each PLAYER ( places | lays down ) his <count> KIND? PIECES
        - PIECES , on each side <count>
        - <count> ( pieces called )? PREY
        - ( NUMBER | other ) PLAYER? ( has | plays with | plays as ) ( up to )? <count> !(more) KIND? ~1 PIECES

  direction:
    - phrases:
        - ( not | never ) TURNING
        - seated ~5 TURNING
    - means: [clockwise, anticlockwise]
      phrases:
        - TURNING ( direction )? or ~6 TURNING
    # An exception is not the usual direction.
    - phrases: ["TURNING ~3 ( permitted | allowed | only if )"]
    - means: [anticlockwise]
      phrases:
        - ANTICLOCKWISE
        - ( against | contrary to | opposite to ) ( that of )? the ( sun | hands of ~1 ( clock | watch ) )
    - means: [clockwise]
      phrases: [CLOCKWISE, "( direction of | with | like ) the hands of ~1 ( clock | watch )"]
    - means: [clockwise, anticlockwise]
      near: SOW
      weak: true
      phrases: [either ( direction | sense ), both directions]
    # Left and right are taken as seen by the player, along the nearest row.
    - means: [anticlockwise]
      near: SOW
      unless: inner | front | lettered | numbered
      weak: true
      phrases: [left to right, "GO ( to | toward | towards ) the right"]
    - means: [clockwise]
      near: SOW
      unless: inner | front | lettered | numbered
      weak: true
      phrases: [right to left, "GO ( to | toward | towards ) the left"]

  count that captures:
    - near: CAPTURE
      unless: ( cannot | not ) be captured | round | extra | excess | remaining
      phrases:
        - ( making | makes | make | causing | causes | made ) ~4 ( contain | hold | have | contains ) <count>
        - ( making | makes ) ( it | a | its contents | them )? <count> !(~1 ( row | rows | line | captures | move | moves ))
        - ( increased | increasing ( it | them ) ) to <count>
        - "!<(each) now ( contains | contain | holds | has ) <count>"
        - ( group | groups | cluster | clusters ) of <count>
        - HOLE ~3 ( containing | contains | contain | holding | with | has ) !(NUMBER ~1 each) <holding> !(or more)

  way of winning:
    - means: [capturing the most]
      near: OUTCOME
      unless: previous | next round | second round | last game
      phrases:
        - ( the | TAKE | owns | has ) most !(common | successful)
        - ( largest | larger | greatest | greater | highest ) number
        - ( TAKE | with ) more ( COUNTER | men )
        - the majority
    - means: [capturing all]
      near: OUTCOME | ENDING
      phrases:
        - REMOVE ( them )? all !(of? ( their | his ) own? PIECES | ~3 holes)
        - REMOVE the other player s PIECES
    - means: [capturing all, blockade]
      near: LOSE
      phrases:
        - ( lost | loses ) all
        - no more? COUNTER ( left | in )
    - means: [capturing all, blockade]
      near: OUTCOME | LOSE
      phrases: ["( cannot | no longer | unable to ) ( make a legal )? ( move | play | sow )"]
    - means: [blockade]
      near: OUTCOME | LOSE
      phrases:
        - ( block | blocks | blocking | blockade | immobilize | immobilizes | immobilise | immobility )
    - means: [making a line]
      near: OUTCOME
      unless: REMOVE
      phrases: ["NUMBER in a row", "in a straight line", "line of NUMBER"]
    - means: [checkmate, blockade]
      near: OUTCOME
      phrases: [checkmate | checkmates | checkmated]
    - means: [arriving first]
      near: OUTCOME
      phrases:
        - first ~8 ( reach | reaches | bear off | off the board )
        - ( reach | reaches | get to | gets to | off the board ) ~3 first

bounds:
  at least:
    before: >-
      ( at least | no ( less | fewer | smaller ) than | minimum of ) ( a ( grid | board ) of | a )?
    after: >-
      ( PLACES | board | grid )? ,? ( or | and ) ( more | larger | bigger | greater | longer )
      !(often | rarely | commonly | usually | frequently)
  at most:
    before: >-
      ( at most | up to | no ( more | larger ) than | maximum of ) ( a ( grid | board ) of | a )?
    after: >-
      ( PLACES | board | grid )? ,? ( or | and ) ( fewer | less | smaller ) !(often | commonly | frequently)

hints:
  board size: "NUMBER ~3 ( PLACES | ROWS | row ) | board | NUMBER x"
  counters in a hole: "NUMBER ~8 ( EACH | per ) ~5 ( HOLE | row ) | EACH ~4 HOLE ~8 NUMBER | number of COUNTER | NUMBER ~2 COUNTER ~4 HOLE"
  number of pieces: "NUMBER ~3 ( PIECES | PREY ) | number of PIECES | NUMBER ~2 each PLAYER"
  direction: >-
    direction | directions | clockwise | ( left | right ) ~1 ( left | right ) | to ( the | his | their ) ( left | right )
  count that captures: "( TAKE | winnings ) ~25 NUMBER | NUMBER ~25 ( TAKE | winnings )"
  way of winning: WIN | LOSE | AIM | ENDING | checkmate | game ends | played until
