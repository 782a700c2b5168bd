import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { api, bodyOf } from '../api/client.js';
import { Refusal } from '../api/Refusal.js';
import type { Board } from '../api/types.js';
import { Button } from '../ui/Button.js';
import { Complaint } from '../ui/Complaint.js';
import { Dialog } from '../ui/Dialog.js';
import { TextField } from '../ui/fields.js';
import { FileButton } from '../ui/FileButton.js';
import { attempt } from '../ui/notices.js';
import { BoardErrors } from './BoardErrors.js';

const EXAMPLE = '5\n## ##\n#*&*#\n * * \n#*&*#\n## ##';

/** Unlike `file.text()`, this also reads the UTF-16 that Windows editors save. */
async function textOf(file: File): Promise<string> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const encoding = bytes[0] === 0xff ? 'utf-16le' : bytes[0] === 0xfe ? 'utf-16be' : 'utf-8';
  return new TextDecoder(encoding).decode(bytes);
}

interface Props {
  onBoard: (board: Board) => void;
  onClose: () => void;
}

/** The file lands in an editor, so that a fault can be mended on the spot. */
export function UploadBoard({ onBoard, onClose }: Props) {
  const [name, setName] = useState('');
  const [text, setText] = useState('');
  const [legend, setLegend] = useState('');
  const { mutate, error, variables, isPending } = useMutation({
    mutationFn: (file: { name: string; text: string }) => {
      const body = { text: file.text, name: file.name || undefined, legend: legend || undefined };
      return bodyOf(api.POST('/v1/boards', { body }));
    },
    onSuccess: onBoard,
  });

  async function take(picked: File) {
    const file = { name: name || picked.name.replace(/\.\w+$/, ''), text: await textOf(picked) };
    setName(file.name);
    setText(file.text);
    mutate(file);
  }

  const unreadable = error instanceof Refusal && error.problem.code === 'invalid-board';
  return (
    <Dialog title="Upload a board" onClose={onClose}>
      <div className="row">
        <FileButton label="Choose a file" onFile={(file) => attempt(take(file))} />
        <small>or type the board below.</small>
      </div>
      <label className="field">
        <span>Board text</span>
        <textarea
          rows={8}
          wrap="off"
          spellCheck={false}
          placeholder={EXAMPLE}
          value={text}
          onChange={(event) => setText(event.target.value)}
        />
      </label>
      <small>A size, then that many rows: # is a wall, * a cookie and & a portal.</small>
      {unreadable ? (
        <div className="complaint" role="alert">
          <BoardErrors problem={error.problem} text={variables?.text ?? ''} />
        </div>
      ) : (
        <Complaint error={error} />
      )}
      <div className="columns">
        <TextField label="Name of the board" value={name} onChange={setName} />
        <TextField
          label="Other symbols"
          placeholder="D:wall,$:cookie"
          value={legend}
          onChange={setLegend}
        />
      </div>
      <div className="row">
        <Button look="primary" disabled={isPending} onClick={() => mutate({ name, text })}>
          Add the board
        </Button>
      </div>
    </Dialog>
  );
}
