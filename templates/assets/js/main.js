// Where the script starts. `rendering/assets.py` joins the modules, and says which imports and exports it knows.
import { setUpAnchors } from "./anchors.js";
import { setUpData } from "./data.js";
import { setUpFilter } from "./filter.js";
import { setUpMarking } from "./marking.js";
import { setUpPopover } from "./popover.js";
import { setUpSearch } from "./search.js";

setUpData();
setUpAnchors();
setUpSearch();
setUpFilter();
setUpMarking();
setUpPopover();
