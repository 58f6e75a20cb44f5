format: 1
id: pankhurst-1971-8cda39
text: >-
  Pankhurst, R. 1971. Gabata and Related Board Games of Ethiopia and the Horn of Africa. Ethiopia
  Observer 14(3):154-206.
type: article-journal
authors:
- family: Pankhurst
  given: R.
year: 1971
title: Gabata and Related Board Games of Ethiopia and the Horn of Africa
container: Ethiopia Observer
volume: '14'
issue: '3'
pages: 154-206
