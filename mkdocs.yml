site_name: ludarchive
docs_dir: site
site_dir: build/site
use_directory_urls: false  # so that the site works from a double click
theme:
  name: ludarchive
plugins:
  - ludarchive:
      archive: evidence
exclude_docs: "*.d.ts"
validation:
  omitted_files: warn
  anchors: warn
nav:
  - index.md
  - Start:
      - manual/index.md
