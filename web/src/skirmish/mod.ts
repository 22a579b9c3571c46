import type { GamePages } from "../shell/App.tsx";
import * as companion from "./companion/Play.tsx";
import { Editor, tidied } from "./editor/Editor.tsx";
import { New } from "./editor/New.tsx";
import { Items } from "./Items.tsx";
import { Lab } from "./lab/Lab.tsx";
import { NewGame } from "./NewGame.tsx";
import { Print } from "./paper/Print.tsx";
import { Play } from "./Play.tsx";
import { Reference } from "./reference/Reference.tsx";

export const skirmish: GamePages = {
  NewGame,
  Play,
  Items,
  Reference,
  pages: { lab: Lab, print: Print },
  tables: { companion },
  workshop: { New, Editor, tidied },
};
