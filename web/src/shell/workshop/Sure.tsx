import { Dialog } from "../Dialog.tsx";

/** A step that is asked about before it is taken. */
export interface Risk {
  title: string;
  text: string;
  does: string;
  run(): unknown;
}

export const needed = (users: string[], run: Risk["run"]): Risk => ({
  title: "Delete it?",
  text: `${users.join(", ")} cannot be used without it. It can be restored in the workshop.`,
  does: "Delete it anyway",
  run,
});

export function Sure({ risk: { title, text, does, run }, onClose }: { risk: Risk; onClose(): void }) {
  return (
    <Dialog title={title} onClose={onClose}>
      <p>{text}</p>
      <div class="buttons">
        <button type="button" class="primary" onClick={onClose}>Keep it</button>
        <button type="button" class="harmful" onClick={() => (onClose(), run())}>{does}</button>
      </div>
    </Dialog>
  );
}
