format: 1
id: sample-1950-fba0ff
text: 'Sample, B. 1950. Un récit inventé. Journal of Examples 3: 250-253.'
type: article-journal
authors:
- family: Sample
  given: B.
year: 1950
title: Un récit inventé
container: Journal of Examples
volume: '3'
pages: 250-253
