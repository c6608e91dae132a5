// The suites are one test file, so that they share one speaker and one browser.
import "./talking.ts";
import "./editing.ts";
import "./owning.ts";
import "./updating.ts";
import "./whole.ts";
