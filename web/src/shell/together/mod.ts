import "./together.css";
import type { Feature } from "../table/features.ts";
import { Presence } from "./Presence.tsx";
import { Above, Items, Over } from "./Together.tsx";

export const together: Feature = { Above, Over, Items, Header: Presence };
