import { Icon, type IconName } from "../Icon.tsx";
import type { Session } from "../session.ts";

interface Props {
  session: Session;
  icon: IconName;
  label: string;
  /** What it does, or why it is disabled. */
  hint: string;
  disabled?: boolean;
  /** The name of a sheet to open, or something to do once the menu has closed. */
  opens: string | (() => void);
}

export function MenuItem({ session, icon, label, hint, disabled, opens }: Props) {
  function choose() {
    session.sheet.value = typeof opens === "string" ? { name: opens } : null;
    if (typeof opens !== "string") opens();
  }
  return (
    <button type="button" disabled={disabled} onClick={choose}>
      <Icon name={icon} />
      <span>
        <b>{label}</b> <small>{hint}</small>
      </span>
    </button>
  );
}
