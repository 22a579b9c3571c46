import { Dialog } from "../shell/Dialog.tsx";
import { classes } from "../shell/format.ts";
import { Icon, type IconName } from "../shell/Icon.tsx";
import type { Session } from "../shell/session.ts";
import { MenuItem } from "../shell/table/MenuItem.tsx";

const SHEET = "tools";

export interface Tool {
  icon: IconName;
  label: string;
  hint: string;
  primary?: boolean;
  use(): void;
}

/** The referee's tools: in a row, or on a narrow screen in a menu. */
export function Tools({ session, tools }: { session: Session; tools: Tool[] }) {
  return (
    <>
      <nav class="rp-tools" aria-label="The referee's tools">
        {tools.map(({ label, hint, primary, use }, at) => (
          <button key={at} type="button" class={classes(primary && "primary")} title={hint} onClick={use}>
            {label}
          </button>
        ))}
      </nav>
      <button type="button" class="rp-toolbox" onClick={() => session.sheet.value = { name: SHEET }}>
        <Icon name="more" /> Tools
      </button>
      {session.sheet.value?.name === SHEET && (
        <Dialog
          title="The referee's tools"
          onClose={() => session.sheet.value = null}
        >
          <div class="menu">
            {tools.map(({ icon, label, hint, use }) => (
              <MenuItem key={label} session={session} icon={icon} label={label} hint={hint} opens={use} />
            ))}
          </div>
        </Dialog>
      )}
    </>
  );
}
