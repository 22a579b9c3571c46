import type { Feature } from "../table/features.ts";

export const together: Feature = {};
