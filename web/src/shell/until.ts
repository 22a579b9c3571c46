import { effect } from "@preact/signals";

/** Wait for something that is read from signals to come true. */
export async function until(holds: () => boolean) {
  let stop = () => {};
  await new Promise<void>((done) => {
    stop = effect(() => void (holds() && done()));
  });
  stop();
}
