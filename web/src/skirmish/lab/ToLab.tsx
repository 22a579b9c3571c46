import type { Json } from "../../shell/api.ts";
import { Icon } from "../../shell/Icon.tsx";
import { toLab } from "./studies.ts";

export const ToLab = ({ setup, disabled }: { setup: Json; disabled: boolean }) => (
  <button
    type="button"
    title="Have the computer play it many times, to see whether it is fair"
    disabled={disabled}
    onClick={() => toLab(setup)}
  >
    <Icon name="flask" /> Test it in the lab
  </button>
);
