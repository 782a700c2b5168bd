import { createContext, type ReactNode, use, useId, useLayoutEffect, useRef } from 'react';
import { Button } from './Button.js';
import { NoticeBoard } from './NoticeBoard.js';

/** What must stay in sight while a dialog covers the page. Each dialog shows it beside its title. */
export const DialogStatus = createContext<ReactNode>(null);

interface Props {
  title: string;
  shape?: 'wide' | 'drawer' | 'ending';
  onClose: () => void;
  children: ReactNode;
}

/** A modal that is open for as long as it is rendered. `data-first` marks where focus starts. */
export function Dialog({ title, shape, onClose, children }: Props) {
  const ref = useRef<HTMLDialogElement>(null);
  const edited = useRef(false);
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
      onInput={() => (edited.current = true)}
      onMouseDown={({ target, currentTarget, detail }) => {
        // A click outside closes, unless it ends a double click or would discard what was entered.
        const outside = target === currentTarget;
        if (outside && detail < 2 && (shape === 'drawer' || !edited.current)) onClose();
      }}
    >
      <div className="dialog-head">
        <h2 id={titleId}>{title}</h2>
        {use(DialogStatus)}
        <Button icon="close" label="Close" look="quiet" onClick={onClose} />
      </div>
      <div className="dialog-body stack">{children}</div>
      <NoticeBoard onFollowLink={onClose} />
    </dialog>
  );
}
