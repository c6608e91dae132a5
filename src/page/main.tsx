import { render } from "preact";
import { App } from "./app.tsx";
import { connect } from "./live.ts";
import { ringWhereSilent } from "./sound/bell.ts";
import "./styles/base.css";
import "./styles/controls.css";
import "./styles/shell.css";
import "./styles/orb.css";
import "./styles/kitchen.css";
import "./styles/counter.css";
import "./styles/views.css";
import "./styles/details.css";

render(<App />, document.body);
void connect();
ringWhereSilent();
navigator.serviceWorker?.register("/sw.js").catch(() => {});
