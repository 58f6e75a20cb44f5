# Wording that every family shares. sowing.yaml explains the notation.

terms:
  IF: if/when/whenever/once
  PLAYER: 1? player | they | he | she
  THEIR: (their/his/her/player | his or her) own?
  OPPONENT: THEIR? (opponent/opponents/enemy | other/opposing player)
  WHO: first? player/person (who/that has? | to)
  WINS: wins game? | is the winner
  CAPTURES: capture+/take+/captured
  CAPTURED: is/are also/all/then/both? captured/taken
  ALL: all of?
  MAY: may/can
  CANNOT: cannot | MAY not | MAY no longer | is/are (unable | not able) to
  PLAY_STOPS: play/game/round (ends when | continues until)

# What may stand between two clauses.
link: (and/but/also/otherwise/then | in addition)?

# Sentences that state no rule that the engine needs.
clauses:
  - typically/usually? played by women/men/children/girls/boys/adults
  - played by 2 players | 2 players
  - typically/usually? played by team+ (of players)? (who consult each other about moves (to be made)?)?
  - players draw lots to see/decide who goes/plays/moves first
  - players take/alternate turns
  - counting (of? counters/seeds/stones)? is (forbidden | not allowed)
  - player+ cannot (change | take back) THEIR? move (mid turn)?

# Regular expressions that are sought in a sentence, whether or not it is understood.
cues:
  other-games:  # sought in the whole summary
    - dice|die|cowr\w+|checkmate\w*|chess
    - (?:inner|outer) rows?|(?:three|four)[ -]rows? (?:board|of \w+ holes)
    - '^[3-6] ?x ?\d[^.]{0,40}\.[^.]{0,40}\bholes?'
  variant:  # this sentence and all that follow describe another game
    - ^(?:[\w-]{1,20} ){0,3}(?:variants?|version)(?=:)
  variant-in-passing:
    - ^(?:in )?(?:an?|another|one) (?:\w{1,20} )?(?:variant|version)
  later-rounds:  # this sentence and all that follow describe the rounds after the first
    - (?:new|second|next|another) (?:round|game) (?:begins|is played)
    - ^(?:in|for) the next round|^players then count their|^at the end of the game, players place
    - ^the (?:\w{1,20} ){1,2}are then (?:placed|redistributed)
  always:  # even there, the sentence bears on the first round
    - throughout the game|(?:all|every) rounds?|at any time|always(?! capture)
  ending:  # a sentence that says when play stops or who wins ...
    - ^(?:the|a) (?:first |last )?(?:player|person|team|side) (?:who|that|to|with) .{1,120} (?:wins|loses|is the winner)(?=\W{0,3}$)
    - ^(?:\w{1,20} ){1,3}wins? (?:the game )?(?:by|if|when)|^the (?:goal|object|aim|winner)
    - ^(?:the |a )?(?:play|game|round) (?:ends when|continues until|is won)
  play:  # ... may be left over without harm, unless it also tells of a move
    - sow\w*|(?:final|last) (?:counter|seed|stone)|lands?|falls?|hop\w*|jump\w*|leap\w*
    - must|may|allow\w*|instead|turn|placed?|placing|again|line|promot\w*
    - compuls\w*|oblig\w*|forbid\w*|direction|\w*clockwise|(?:back|for)wards?
    - fewest|fewer|least  # a stand-in would turn such a game upside down
  played-out:  # play goes on to the last counter
    - all (?:of )?the (?:counters|seeds|stones) (?:are|have been) captured|no more moves
  victory:
    - wins?|winner|loses
  qualifies:  # the sentence limits the one before it
    - ^(?:however|but|except\w*|unless|the exception|(?:this|that) (?:\w{1,20} ){1,2}(?:only|not))
