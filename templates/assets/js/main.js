// Where the script starts. `rendering/assets.py` joins the modules, and says which imports and exports it knows.
import { setUpAnchors } from "./anchors.js";
import { setUpData } from "./data.js";
import { setUpFilter } from "./filter.js";
import { setUpFocus } from "./focus.js";
import { setUpJourneys } from "./journeys.js";
import { setUpLanguages } from "./languages.js";
import { setUpLetters } from "./letters.js";
import { setUpPageFilter } from "./page_filter.js";
import { setUpPaths } from "./paths.js";
import { setUpPlace } from "./place.js";
import { setUpPlainReading } from "./plain_reading.js";
import { setUpPointing } from "./pointing.js";
import { setUpScrolling } from "./scrolling.js";
import { setUpSearch } from "./search.js";
import { setUpStrips } from "./strips.js";

setUpData();
setUpScrolling();
setUpLanguages();
setUpLetters();
setUpSearch();
setUpFilter();
setUpPageFilter();
// These two scroll, so they follow all that moves the text.
setUpAnchors();
setUpPlace();
setUpJourneys();
setUpStrips();
setUpPaths();
setUpPlainReading();
if ("showPopover" in HTMLElement.prototype) {
  setUpPointing();
  setUpFocus();
}
