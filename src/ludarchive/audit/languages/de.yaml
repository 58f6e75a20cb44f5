# German. en.yaml explains the notation.

numbers:
  names:
    0: "null"
    1: ein | eins | eine | einen | einem | einer
    2: zwei
    3: drei
    4: vier
    5: fünf | fuenf
    6: sechs
    7: sieben
    8: acht
    9: neun
    10: zehn
    11: elf
    12: zwölf | zwoelf | ein Dutzend
    13: dreizehn
    14: vierzehn
    15: fünfzehn
    16: sechzehn | sechszehn
    17: siebzehn
    18: achtzehn
    19: neunzehn
    20: zwanzig
    30: dreißig
    40: vierzig
    50: fünfzig
    60: sechzig
    70: siebzig
    80: achtzig
    90: neunzig
    100: hundert | einhundert
    200: zweihundert
  tens: ["{small}und{large}"]
  hundreds: ["{large}{small}"]
  or: oder | und
  to: bis
  between: zwischen

terms:
  HOLE: >-
    loch | löcher | löchern | grube | gruben | mulde | mulden | vertiefung | vertiefungen | feld
    | felder | feldern | fach | fächer | fächern | schale | schalen
  ROWS: reihen | lochreihen | linien | felderreihen
  COUNTER: >-
    stein | steine | steinen | steinchen | marken | bohnen | muscheln | kerne | kernen | samen
    | kugeln | figuren | spielsteine | stäbchen | holzstäbchen
  PREY: schafe | schafen | hunde | hunden | ziegen | gänse | gänsen
  UNIT: cm | mm | m | zoll | fuß | meter | COUNTER
  SOW: legt | gelegt | verteilt | verteilen | gespielt | spielt | sät | setzen | zählt
  TAKE: >-
    nimmt | nehmen | genommen | schlägt | schlagen | geschlagen | raubt | fängt | gefangen
    | abnehmen | abzunehmen | wegnehmen | wegzunehmen | erbeutet | gewinn
  WIN: gewinnt | gewonnen | sieger | sieg | gewinner | siegt | kommt darauf an | ziel ~4 ist
  LOSE: verliert | verloren | verlierer | ist geschlagen
  CLOCK: uhrzeiger | uhrzeigers | uhrzeigersinn | uhrzeigersinne | uhrzeigerrichtung

forms:
  board size:
    - phrases: ["NUMBER ( x | mal ) NUMBER UNIT"]
    - means: [lines]
      phrases: ["<rows> ( x | mal ) <length> ( linien | punkte | punkten )"]
    - phrases:
        - <rows> ( x | mal ) <length>
        - <rows> ~1 ROWS ( von | zu | mit | à ) ( je | jeweils )? <length> !(COUNTER)
    - weak: true
      phrases:
        - ( jede | jeder ) reihe ~1 <length> HOLE
        - <length> HOLE ( pro | je | in jeder ) reihe
        - ( anzahl | zahl ) der HOLE ~3 <length>
        - ( brett | spielbrett | spielfeld ) ~2 ( hat | mit | aus ) <places> HOLE
        - <places> ~1 HOLE ~3 ( ausgehoben | gegraben )
        - <rows> ( lochreihen | reihen löcher ) ( hergestellt | gegraben )

  counters in a hole:
    - phrases:
        - ( jedes | jede | jeder | jedem ) HOLE ~5 <count> COUNTER
        - HOLE ~8 je <count> COUNTER
        - <count> COUNTER ~1 ( pro | je | in ( jedes | jede | jeder | jedem ) ) HOLE

  number of pieces:
    - phrases:
        - jeder ( spieler )? ( hat | erhält | bekommt | besitzt ) <count> ~2 COUNTER
        - <count> COUNTER ( pro | je | für jeden ) spieler
        - <count> PREY

  direction:
    - means: [clockwise, anticlockwise]
      phrases: ["( im | in ) oder ( gegen | entgegen ) ~2 CLOCK", in beiden richtungen]
    - means: [anticlockwise]
      phrases: ["( gegen | entgegen | entgegengesetzt ) ~3 CLOCK", gegenuhrzeigersinn]
    - means: [clockwise]
      phrases: ["( im | in | mit ) ~3 CLOCK"]
    - phrases: ["inneren ( reihe | reihen ) von ( links nach rechts | rechts nach links )"]
    - means: [anticlockwise]
      near: SOW
      weak: true
      phrases: [von links nach rechts]
    - means: [clockwise]
      near: SOW
      weak: true
      phrases: [von rechts nach links]

  count that captures:
    - near: TAKE
      unless: mehr | mehrere
      phrases:
        - auf <count> ( erhöht | gebracht | bringt | ergänzt )
        - HOLE ( mit | , ( die | das ) ) <holding> COUNTER

  way of winning:
    - means: [capturing the most]
      near: WIN
      phrases: ["( die meisten | möglichst viele | mehr ) COUNTER"]
    - means: [capturing all]
      near: WIN
      phrases: ["( alle | sämtliche | sämtlichen ) ~4 TAKE"]
    - means: [capturing all, blockade]
      near: LOSE
      phrases: ["( alle | sämtliche | sämtlichen | sämmtlichen | keine ) ~1 COUNTER"]
    - means: [blockade]
      near: WIN | LOSE
      phrases: [nicht mehr ziehen, eingeschlossen | einschließt | blockiert]

bounds:
  at least:
    before: mindestens | wenigstens
    after: ~1 oder ( mehr | größer )
  at most:
    before: höchstens | bis zu
    after: ~1 oder ( weniger | kleiner )

hints:
  board size: "NUMBER ~3 ( HOLE | ROWS )"
  counters in a hole: "( je | jede | jedes | jeder | jedem ) ~4 ( NUMBER | HOLE )"
  number of pieces: "NUMBER ~2 COUNTER"
  direction: richtung | CLOCK | links | rechts
  count that captures: "TAKE ~25 NUMBER | NUMBER ~25 TAKE | zweier | dreier | vierer"
  way of winning: WIN | LOSE | gewinn
