import { render } from "preact";
import { App } from "./App";
import "./style.css";
import "../build/build.css";
import "../map/map.css";
import "../odds/odds.css";
import "../watch/watch.css";
import "../play/play.css";

render(<App />, document.body);
