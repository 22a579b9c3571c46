import { Items } from "../campaign/Top.tsx";
import type { GamePages } from "../shell/App.tsx";
import { NewGame } from "./NewGame.tsx";
import { Play } from "./Play.tsx";
import { Reference } from "./reference/Reference.tsx";

export const timelord: GamePages = { NewGame, Play, Items, Reference };
