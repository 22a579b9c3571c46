import type { GamePages } from "../shell/App.tsx";
import { Items } from "./Items.tsx";
import { Lab } from "./lab/Lab.tsx";
import { NewGame } from "./NewGame.tsx";
import { Play } from "./Play.tsx";
import { Reference } from "./reference/Reference.tsx";

export const skirmish: GamePages = { NewGame, Play, Items, Reference, pages: { lab: Lab } };
