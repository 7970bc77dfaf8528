import { render } from "preact";
import { App } from "./App";
import { restore } from "../store/current";
import "./tokens.css";
import "./style.css";
import "../build/build.css";
import "../map/map.css";
import "../odds/odds.css";
import "../watch/watch.css";
import "../play/play.css";

void restore().then(() => render(<App />, document.body));
