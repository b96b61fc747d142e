import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

interface Props {
  name: string;
  value: number | undefined;
  /** Gets undefined for an empty box. */
  onValue: (value: number | undefined) => void;
  /** Reports each keystroke, and not only the finished number. */
  live?: boolean;
  min?: number;
  max?: number;
  step?: number | 'any';
  placeholder?: string;
  disabled?: boolean;
  'aria-label'?: string;
}

/** A number box that leaves half-typed text, such as "0.", alone when the page redraws. */
export function NumberInput({ value, onValue, live, ...rest }: Props): VNode {
  const input = useRef<HTMLInputElement>(null);
  const typed = () => (input.current?.value ? input.current.valueAsNumber : undefined);
  useLayoutEffect(() => {
    if (input.current && typed() !== value) input.current.value = value?.toString() ?? '';
  }, [value]);
  const report = () => onValue(typed());
  return <input ref={input} type="number" {...rest} onInput={live ? report : undefined} onChange={report} />;
}
