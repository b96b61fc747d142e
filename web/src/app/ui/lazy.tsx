import type { FunctionComponent } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { useTask } from '../hooks/useTask';
import { Problem } from './Problem';
import { Working } from './Working';

/** Gives a failed download of code a message that a user can act on. */
export async function fetched<Module>(loading: Promise<Module>): Promise<Module> {
  try {
    return await loading;
  } catch (cause) {
    throw new Error('this part of the page could not be loaded: check the connection and retry, or reload the page, which keeps your query', { cause });
  }
}

/** A component whose code loads when it is first shown. */
export function lazy<Props extends object>(load: () => Promise<FunctionComponent<Props>>): FunctionComponent<Props> {
  let Loaded: FunctionComponent<Props> | undefined;
  return function Lazy(props: Props) {
    const task = useTask();
    useLayoutEffect(() => {
      if (!Loaded) task.run(async () => (Loaded = await fetched(load())));
    }, []);
    if (Loaded) return <Loaded {...props} />;
    if (!task.error) return <Working label="Loading" />;
    return (
      <Problem error={task.error} retry={task.retry}>
        <button type="button" onClick={() => location.reload()}>
          Reload the page
        </button>
      </Problem>
    );
  };
}
