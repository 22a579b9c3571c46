import { Items } from "../campaign/Top.tsx";
import type { GamePages } from "../shell/App.tsx";
import { NewGame } from "./NewGame.tsx";
import { Play } from "./Play.tsx";
import { Reference } from "./Reference.tsx";

export const twilight: GamePages = { NewGame, Play, Items, Reference };
