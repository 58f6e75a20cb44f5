format: 1
id: Mine.3
type: Artifact
game: Exercise
date:
  text: 1200-1300
  start: '1200'
  end: '1300'
sources: [example-1900-6b5398]
