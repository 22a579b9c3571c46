import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { hostKey } from "../access.ts";
import { call } from "../api.ts";
import { Select } from "../fields.tsx";
import { remembered } from "../memory.ts";

const THIS_COMPUTER = /^(127\.[\d.]+|\[::1\]|(.+\.)?localhost)$/;
const preferred = remembered("address", "");

/** Where other devices can reach the server. Null until that is known, and empty if they cannot. */
export function useAddresses(offline: boolean): string[] | null {
  const found = useSignal<string[] | null>(null);
  // It is asked again after a restart, which may have been to add --lan.
  useEffect(() => {
    if (offline) return;
    const own = THIS_COMPUTER.test(location.hostname) ? [] : [location.origin];
    call<{ addresses: string[] }>("/addresses", { secret: hostKey.value })
      .then(({ addresses }) => found.value = [...new Set([...own, ...addresses])], () => found.value = own);
  }, [offline]);
  return found.value;
}

export const chosenAmong = (addresses: string[]) =>
  addresses.includes(preferred.value) ? preferred.value : addresses[0] ?? location.origin;

export function Address({ addresses }: { addresses: string[] }) {
  if (!addresses.length) {
    return (
      <p class="advisory">
        <b>Other devices cannot reach this game yet.</b> Stop Timescoop with Ctrl+C, and start it again with{" "}
        <code>python run.py serve --lan</code> or{" "}
        <code>timescoop serve --lan</code>. The game is saved. Until then, these links work only on this computer.
      </p>
    );
  }
  return addresses.length < 2 ? null : (
    <label class="setting">
      <span>
        Address in the links <small class="quiet">If a friend cannot connect, try another.</small>
      </span>
      <Select
        options={addresses.map((address) => [address, address])}
        value={chosenAmong(addresses)}
        onChange={(address) => preferred.value = address}
      />
    </label>
  );
}
