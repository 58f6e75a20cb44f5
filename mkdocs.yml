site_name: ludarchive
