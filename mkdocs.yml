site_name: ludarchive
docs_dir: site
site_dir: build/site
use_directory_urls: false  # so that the site works from a double click
theme:
  name: ludarchive
plugins:
  - ludarchive:
      archive: evidence
validation:
  omitted_files: warn
  anchors: warn
nav:
  - index.md
  - Reading and citing:
      - manual/index.md
      - manual/reading.md
      - manual/footnote.md
      - manual/citing.md
      - manual/corpus.md
      - manual/corrigenda.md
      - manual/teaching.md
  - Editing:
      - manual/own-source.md
      - manual/article.md
      - manual/importing.md
      - manual/audit.md
      - manual/drafts.md
      - manual/questionnaire.md
      - manual/witnesses.md
      - manual/images.md
      - manual/clauses.md
      - manual/races.md
      - manual/claims.md
      - manual/checking.md
  - Comparing and publishing:
      - manual/studies.md
      - manual/atlas.md
      - manual/sharing.md
      - manual/publishing.md
      - manual/exporting.md
  - Reference:
      - manual/commands.md
      - manual/files.md
      - manual/standard-questions.md
      - manual/vocabulary.md
      - manual/python.md
      - manual/figures.md
      - manual/developing.md
