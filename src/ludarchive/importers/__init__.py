"""From files that people have, such as a page of the DLP's portal, to records in an archive."""
