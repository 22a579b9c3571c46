import { render } from "preact";
import "./shell/theme.css";
import "./shell/parts.css";
import { App } from "./shell/App.tsx";
import { keepFocus } from "./shell/focus.ts";
import { challenge } from "./challenge/mod.ts";
import { skirmish } from "./skirmish/mod.ts";
import { timelord } from "./timelord/mod.ts";
import { twilight } from "./twilight/mod.ts";

keepFocus();
render(<App games={{ skirmish, timelord, challenge, twilight }} />, document.body);
