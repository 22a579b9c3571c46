import type { Feature } from "../table/features.ts";
import { Items, Over } from "./InGame.tsx";

export const keeping: Feature = { Items, Over };
