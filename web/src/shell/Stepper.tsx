import { IconButton } from "./Icon.tsx";

interface Props {
  name: string;
  count: number;
  onStep: (step: number) => void;
}

export function Stepper({ name, count, onStep }: Props) {
  return (
    <span class="stepper">
      <IconButton name="minus" label={`Fewer: ${name}`} onClick={() => onStep(-1)} />
      <output aria-label={`How many: ${name}`}>{count}</output>
      <IconButton name="plus" label={`More: ${name}`} onClick={() => onStep(1)} />
    </span>
  );
}
