import type { ComponentChildren } from "preact";

export function Masthead({ says, children }: { says: string; children: ComponentChildren }) {
  return (
    <header class="masthead">
      <img src="/static/icon.svg" alt="" width={44} height={44} />
      <div>
        <h1>Timescoop</h1>
        <p>{says}</p>
      </div>
      {children}
    </header>
  );
}
