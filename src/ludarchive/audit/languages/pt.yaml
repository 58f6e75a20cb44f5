# Portuguese. en.yaml explains the notation.

numbers:
  names:
    0: zero
    1: um | uma
    2: dois | duas
    3: três
    4: quatro
    5: cinco
    6: seis
    7: sete
    8: oito
    9: nove
    10: dez
    11: onze
    12: doze | uma dúzia de
    13: treze
    14: catorze | quatorze
    15: quinze
    16: dezasseis | dezesseis
    17: dezassete | dezessete
    18: dezoito
    19: dezanove | dezenove
    20: vinte
    30: trinta
    40: quarenta
    50: cinquenta
    60: sessenta
    70: setenta
    80: oitenta
    90: noventa
    100: cem | cento
    200: duzentos | duzentas
  tens: ["{large} e {small}"]
  hundreds: ["{large} e {small}"]
  or: ou | e
  to: a | até
  between: entre

terms:
  HOLE: casa | casas | cova | covas | buraco | buracos | cavidade | cavidades
  ROWS: filas | linhas | fileiras
  COUNTER: pedra | pedras | semente | sementes | peça | peças | seixos | grãos
  PREY: cachorros | cães | ovelhas | cabras | galinhas
  UNIT: cm | mm | m | dm | centímetros | metros | polegadas
  SOW: semeia | distribui | distribuem | distribuídas | distribuição | joga | move
  TAKE: captura | capturar | capturadas | capturou | come | comer | comidas | comeu
  WIN: ganha | ganhou | vence | vencedor | vitória | ( objetivo | objectivo ) ~4 é
  LOSE: perde | perdeu | derrotado
  CLOCK: ponteiros ( do | de NUMBER ) relógio

forms:
  board size:
    - phrases: ["NUMBER ( x | por ) NUMBER ~2 UNIT", "( superior | superiores ) a NUMBER x NUMBER"]
    - phrases:
        - <rows> x <length>
        - <rows> por <length> HOLE
        - <rows> ROWS paralelas? ( de | com ) <length> !(COUNTER)
    - weak: true
      phrases:
        - <length> HOLE ( por | em cada ) ( linha | fila | lado )
        - tabuleiro ~1 ( de | tem | com ) <places> HOLE

  counters in a hole:
    - phrases:
        - <count> COUNTER? ( por | em cada ) HOLE
        - cada HOLE ( tem | contém | recebe | leva ) <count> COUNTER
        - grupos de <count> pelas HOLE

  number of pieces:
    - phrases:
        - cada jogador ~2 ( tem | com | dispõe de | recebe ) <count> COUNTER
        - <count> COUNTER ( por jogador | para cada jogador | de cada parceiro )
        - <count> ( COUNTER representam os )? PREY

  # The “direct” sense is that of mathematics and astronomy, which is anticlockwise.
  direction:
    - means: [clockwise, anticlockwise]
      phrases: ["( ambos os | qualquer dos NUMBER ) sentidos"]
    - means: [anticlockwise]
      phrases:
        - ( contrário | inverso | oposto | contra ) ~4 CLOCK
        - anti horário | sentido ( directo | direto )
    - means: [clockwise]
      phrases: [sentido dos CLOCK, "sentido ( horário | inverso | retrógrado )"]
    - means: [anticlockwise]
      near: SOW
      unless: interior
      weak: true
      phrases: [da esquerda para a direita]
    - means: [clockwise]
      near: SOW
      unless: interior
      weak: true
      phrases: [da direita para a esquerda]

  count that captures:
    - near: TAKE
      phrases:
        - ( perfaz | perfazendo | completa | completando ) <count>
        - HOLE ~2 ( com | contém | contenha ) <holding> COUNTER

  way of winning:
    - means: [capturing the most]
      near: WIN
      phrases: ["( mais | maior número de | maioria das ) COUNTER"]
    - means: [capturing all]
      near: WIN
      phrases: ["TAKE ( todas as | todos os ) ( COUNTER )?"]
    - means: [capturing all, blockade]
      near: LOSE
      phrases: [sem COUNTER]
    - means: [blockade]
      near: WIN | LOSE
      phrases: [encurrala | encurralam | bloqueia | imobiliza, "não ( pode | puder ) ( jogar | mover )"]

bounds:
  at least:
    before: >-
      ( pelo | ao ) menos | no mínimo
    after: ~1 ou ( mais | maior )
  at most:
    before: no máximo | até
    after: ~1 ou ( menos | menor )

hints:
  board size: "NUMBER ~3 ( HOLE | ROWS ) | quadrícula | quadrículas | tabuleiro"
  counters in a hole: ( por | cada ) HOLE
  number of pieces: "NUMBER ~2 COUNTER | número ~2 COUNTER"
  direction: sentido | direcção | direção | esquerda | direita
  count that captures: "TAKE ~25 NUMBER | NUMBER ~25 TAKE"
  way of winning: WIN | LOSE | termina | terminará
