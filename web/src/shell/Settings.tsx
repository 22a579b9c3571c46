import { Dialog } from "./Dialog.tsx";
import { Select } from "./fields.tsx";
import { speed, theme } from "./prefs.ts";
import { RealDice } from "./rulings/RealDice.tsx";
import { players } from "./rulings/say.ts";
import { Segments } from "./Segments.tsx";
import type { Session } from "./session.ts";

const SPEED_NAMES = { slow: "Slow", normal: "Normal", fast: "Fast", instant: "Instant" };

export function Speed() {
  return (
    <label class="speed">
      <span>Speed</span>
      <Select
        options={Object.entries(SPEED_NAMES)}
        value={speed.value}
        onChange={(to) => speed.value = to as typeof speed.value}
      />
    </label>
  );
}

export function Look() {
  return (
    <div class="setting">
      <span>Look</span>
      <Segments
        label="Look"
        options={{ auto: "Automatic", light: "Light", dark: "Dark" }}
        value={theme.value}
        onChange={(to) => theme.value = to}
      />
    </div>
  );
}

export function Settings({ session, onClose }: { session: Session; onClose: () => void }) {
  return (
    <Dialog title="Settings" onClose={onClose}>
      <div class="setting">
        <span>Speed of play</span>
        <Segments label="Speed of play" options={SPEED_NAMES} value={speed.value} onChange={(to) => speed.value = to} />
      </div>
      <Look />
      {players(session).length > 0 && (
        <section>
          <h3>Real dice</h3>
          <RealDice session={session} />
        </section>
      )}
      {players(session).filter(({ topics }) => topics.length).map(({ seat, seats, topics, asks }) => (
        <section key={seat}>
          <h3>
            When to ask {session.shared
              ? seats.find(({ id }) => id === seat)?.name
              : "you"}
          </h3>
          <p class="quiet small">Whatever you are not asked about takes a sensible default.</p>
          {topics.map((topic) => (
            <div class="setting" key={topic.id}>
              <span>{topic.label}</span>
              <Segments
                label={topic.label}
                options={{
                  never: "Never",
                  ...(topic.default === "vital" && { vital: "When vital" }),
                  always: "Always",
                }}
                value={asks[topic.id]}
                onChange={(when) => session.setAsks(seat, { [topic.id]: when })}
              />
            </div>
          ))}
        </section>
      ))}
    </Dialog>
  );
}
