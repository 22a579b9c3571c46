export { CastDialog } from "./CastDialog.tsx";
export { SheetDialog } from "./SheetDialog.tsx";
