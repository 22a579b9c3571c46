import type { Feature } from "../table/features.ts";

export const timeline: Feature = {};
