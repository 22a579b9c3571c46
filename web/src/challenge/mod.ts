import "./parts.css";
import type { GamePages } from "../shell/App.tsx";
import { MarkedDie } from "./dice.tsx";
import { Items } from "./Menu.tsx";
import { NewGame } from "./NewGame.tsx";
import { Play } from "./Play.tsx";
import { Reference } from "./Reference.tsx";

export const challenge: GamePages = { NewGame, Play, Items, Reference, MarkedDie };
