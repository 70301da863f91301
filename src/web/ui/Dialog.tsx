import { X } from "lucide-react";
import { type JSX, type MouseEvent, type ReactNode, useId, useLayoutEffect, useRef } from "react";
import { useStrings } from "../i18n.ts";
import { common } from "../strings.ts";
import { Button, IconButton } from "./Button.tsx";
import { noteOpenDialog } from "./openDialogs.ts";

interface DialogProps {
  title: string;
  onClose: () => void;
  children: ReactNode;
  actions?: ReactNode;
}

function isOutside({ target, currentTarget, clientX, clientY }: MouseEvent): boolean {
  const { left, right, top, bottom } = currentTarget.getBoundingClientRect();
  return target === currentTarget && (clientX < left || clientX > right || clientY < top || clientY > bottom);
}

/** A modal dialog, open for as long as it is rendered. */
export function Dialog({ title, onClose, children, actions }: DialogProps): JSX.Element {
  const t = useStrings(common);
  const titleId = useId();
  const ref = useRef<HTMLDialogElement>(null);
  const pressedOutside = useRef(false);
  useLayoutEffect(() => {
    const dialog = ref.current;
    if (!dialog) return;
    dialog.showModal();
    const noteClosed = noteOpenDialog(dialog);
    return () => {
      // Closing it before it leaves the page gives the focus back to where it was.
      dialog.close();
      noteClosed();
    };
  }, []);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape closes a modal dialog by itself.
    <dialog
      ref={ref}
      className="dialog"
      aria-labelledby={titleId}
      // What `closedby="any"` does, which Safari lacks. A press on the backdrop has the dialog as its target.
      onPointerDown={(event) => {
        pressedOutside.current = isOutside(event);
      }}
      onClick={(event) => pressedOutside.current && isOutside(event) && event.currentTarget.close()}
      // React passes the close of a dialog within this one up to here.
      onClose={({ target }) => target === ref.current && !ref.current.open && onClose()}
    >
      <div className="glass-strip" />
      <div className="dialog-body stack">
        <header>
          <h2 id={titleId}>{title}</h2>
          <IconButton icon={X} label={t("close")} onClick={onClose} />
        </header>
        {children}
        {actions && <div className="row dialog-actions">{actions}</div>}
      </div>
    </dialog>
  );
}

/** Asks before something that cannot be taken back. */
export function ConfirmDialog(props: DialogProps & { confirm: string; onConfirm: () => void }): JSX.Element {
  const { confirm, onConfirm, children, ...dialog } = props;
  const t = useStrings(common);
  const accept = (): void => {
    dialog.onClose();
    onConfirm();
  };
  const actions = (
    <>
      <Button onClick={dialog.onClose}>{t("cancel")}</Button>
      <Button variant="danger" onClick={accept}>
        {confirm}
      </Button>
    </>
  );
  return (
    <Dialog {...dialog} actions={actions}>
      <p>{children}</p>
    </Dialog>
  );
}
