import { type ReactNode, useId, useLayoutEffect, useRef } from 'react';
import { Button } from './Button.js';

interface Props {
  title: string;
  shape?: 'wide' | 'drawer' | 'ending';
  onClose: () => void;
  children: ReactNode;
}

/** A modal that is open for as long as it is rendered. `data-first` marks where focus starts. */
export function Dialog({ title, shape, onClose, children }: Props) {
  const ref = useRef<HTMLDialogElement>(null);
  const titleId = useId();

  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    dialog?.querySelector<HTMLElement>('[data-first]')?.focus();
    return () => dialog?.close();
  }, []);

  return (
    <dialog
      ref={ref}
      className={`dialog ${shape ?? ''}`}
      aria-labelledby={titleId}
      onCancel={onClose}
      onPointerDown={(event) => {
        if (event.target === event.currentTarget) onClose();
      }}
    >
      <div className="dialog-head">
        <h2 id={titleId}>{title}</h2>
        <Button icon="close" label="Close" look="quiet" onClick={onClose} />
      </div>
      <div className="dialog-body stack">{children}</div>
    </dialog>
  );
}
