import { useCallback, useEffect, type ReactNode } from 'react';
import type { RemoteCheck } from '../../../contract/page/field.ts';
import { FieldFrame } from '../../widgets/FieldFrame.tsx';
import { Widget } from '../../widgets/Widget.tsx';
import type { Leaf } from '../draft/Draft.ts';
import { useForm } from '../state/FormContext.ts';
import type { NodeProps } from './NodeProps.ts';
import { useRemoteCheck } from './useRemoteCheck.ts';

/** One value: its widget, with its label, help and error. */
export function LeafField(props: NodeProps<Leaf>): ReactNode {
  const { check } = props.node.field;
  return check ? <Checked {...props} check={check} /> : <Framed {...props} />;
}

function Checked({ check, ...props }: NodeProps<Leaf> & { check: RemoteCheck }): ReactNode {
  return <Framed {...props} note={useRemoteCheck(check, props.state)} />;
}

function Framed(props: NodeProps<Leaf> & { note?: string }): ReactNode {
  const { node, state, id, error, note, edit, leave } = props;
  const { pending } = useForm().store;
  const onBusy = useCallback(
    (isBusy: boolean) => pending.mark(node.id, isBusy),
    [pending, node.id],
  );
  useEffect(() => () => onBusy(false), [onBusy]);

  return (
    <FieldFrame id={id} field={node.field} required={state.isRequired} error={error} note={note}>
      {(aria) => (
        <Widget
          {...aria}
          id={id}
          field={node.field}
          schema={node.schema}
          value={state.value}
          onChange={(value) => edit({ do: 'set', value })}
          onBlur={leave}
          onBusy={onBusy}
          disabled={state.isDisabled}
          required={state.isRequired}
          invalid={error !== undefined}
        />
      )}
    </FieldFrame>
  );
}
