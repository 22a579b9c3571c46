import type { Session } from "../session.ts";

/** It floats, so that the board does not jump as a weak signal comes and goes. */
export function CutOff({ session }: { session: Session }) {
  const { connection, offline } = session;
  return !offline.value ? null : (
    <div class="strip floating cut-off" role="alert">
      <p>
        <b>Cut off from the table.</b> {connection.trouble.value ?? "Your game is saved."} Trying again…{" "}
        <a href="#/">Home</a>
      </p>
      <button type="button" onClick={() => connection.open()}>Try now</button>
    </div>
  );
}
