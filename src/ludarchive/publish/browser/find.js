// The script of the search page.

import "./find/page.js";
