import type { ReactNode } from 'react';
import type { Step } from '../../contract/page/action.ts';
import { routeOf } from '../action/routeOf.ts';
import { useOneAtATime } from '../action/useOneAtATime.ts';
import { useSteps } from '../action/useSteps.ts';
import { useScope } from '../page/ScopeContext.tsx';
import { RouteLink } from './RouteLink.tsx';

interface Props {
  steps: Step[];
  children: ReactNode;
}

/** Makes a value run steps on a click. Where they only go somewhere, it is a link. */
export function Opener({ steps, children }: Props): ReactNode {
  const scope = useScope();
  const [first] = steps;
  if (first?.do === 'go' && steps.length === 1) {
    return <RouteLink to={routeOf(first, scope)}>{children}</RouteLink>;
  }
  return <StepsButton steps={steps}>{children}</StepsButton>;
}

function StepsButton({ steps, children }: Props): ReactNode {
  const run = useSteps();
  const alone = useOneAtATime();
  return (
    <button type="button" className="rt-link" onClick={(click) => alone(() => run(steps), click)}>
      {children}
    </button>
  );
}
