import { useSignal } from "@preact/signals";
import { startGame } from "./access.ts";
import { messageOf, type Status } from "./api.ts";

export function Rematch({ status: { game, request, seats } }: { status: Status }) {
  const problem = useSignal<string | null>(null), starting = useSignal(false);
  function again(shift: number) {
    starting.value = true;
    startGame({
      game,
      setup: request,
      seats: Object.fromEntries(seats.map(({ id }, index) => [id, seats[(index + shift) % seats.length].player])),
    }).catch((error) => (problem.value = messageOf(error), starting.value = false));
  }
  return (
    <>
      <div class="buttons">
        <button type="button" class="primary" disabled={starting.value} onClick={() => again(0)}>Rematch</button>
        {seats.some(({ player }) => player !== "human") && (
          <button
            type="button"
            disabled={starting.value}
            onClick={() => again(1)}
          >
            Swap sides
          </button>
        )}
        <a class="button" href="#/">Home</a>
      </div>
      {problem.value && <p class="refusal" role="alert">{problem.value}</p>}
    </>
  );
}
