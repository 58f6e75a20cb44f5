format: 1
title: Board Game Evidence (archive)
edition: Working copy
year: 2026
# Citations use the above. Add “editors”, and the “address” at which the site is published.
