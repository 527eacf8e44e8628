import "./morph.js";
import "./actions.js";
import "./dialog.js";
import "./result.js";
import "./editing.js";
import "./clipboard.js";
import "./page.js";
import "./live.js";
