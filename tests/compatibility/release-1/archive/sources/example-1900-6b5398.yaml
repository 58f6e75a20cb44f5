format: 1
id: example-1900-6b5398
text: 'Example, A. 1900. A made-up account, for practice. Nowhere: Example Press.'
type: book
authors:
- family: Example
  given: A.
year: 1900
title: A made-up account, for practice
place: Nowhere
publisher: Example Press
