import { useEffect, useRef, useState } from 'react';
import {
  decodeBoard,
  normaliseWhitespace,
} from '../../../../src/engine/maze/board/decode-board.js';
import { api, bodyOf } from '../../api/client.js';
import { isRefusal } from '../../api/Refusal.js';
import type { Board } from '../../api/types.js';
import { Button } from '../../ui/Button.js';
import { Dialog } from '../../ui/Dialog.js';
import { ErrorMessage } from '../../ui/ErrorMessage.js';
import { TextField } from '../../ui/fields.js';
import { FileButton } from '../../ui/FileButton.js';
import { useAction } from '../../ui/useAction.js';
import { BoardEditor, type EditorHandle } from './BoardEditor.js';
import { BoardErrors } from './BoardErrors.js';

const MAX_FILE_MIB = 4;
const MAX_NAME_LENGTH = 100;

interface Draft {
  /** The name that was typed. Without one, the board takes `fileName`. */
  name: string;
  fileName: string;
  legend: string;
  text: string;
  /** The chosen file. Its bytes are sent as they are, until `text` is edited. */
  file?: File;
}

const EMPTY: Draft = { name: '', fileName: '', legend: '', text: '' };

/** The file's name without its extension, cut down to what the server takes as a name. */
function boardNameOf({ name }: File): string {
  const characters = Array.from(name.replace(/\.\w+$/, '').replace(/\p{Cc}/gu, ' '));
  return characters.slice(0, MAX_NAME_LENGTH).join('').trim();
}

function upload({ name, fileName, legend, text, file }: Draft): Promise<Board> {
  const query = { name: name || fileName || undefined, legend: legend || undefined };
  const headers = { 'Content-Type': 'text/plain' };
  const bodySerializer = () => file ?? text;
  return bodyOf(
    api.POST('/v1/boards', { params: { query }, headers, body: { text }, bodySerializer }),
  );
}

interface Props {
  /** The component stays mounted while closed, so that closing it loses no text. */
  open: boolean;
  onBoard: (board: Board) => void;
  onClose: () => void;
}

/** Shows the file in an editor, so that an error can be fixed without leaving the page. */
export function UploadBoard({ open, onBoard, onClose }: Props) {
  const [draft, setDraft] = useState(EMPTY);
  const [sentText, setSentText] = useState('');
  const editor = useRef<EditorHandle>(null);

  async function withFile(file: File): Promise<Draft> {
    if (file.size > MAX_FILE_MIB * 2 ** 20) {
      throw new Error(`A board file may be at most ${MAX_FILE_MIB} MiB.`);
    }
    return {
      ...draft,
      file,
      fileName: boardNameOf(file),
      text: decodeBoard(new Uint8Array(await file.arrayBuffer())),
    };
  }

  const { run, pending, error } = useAction(async (file?: File) => {
    const chosen = file ? await withFile(file) : draft;
    const sent = { ...chosen, text: normaliseWhitespace(chosen.text) };
    setDraft(sent);
    setSentText(sent.text);
    onBoard(await upload(sent));
    // What was typed while the request waited is kept.
    setDraft((latest) => (latest === sent ? EMPTY : latest));
  });

  const problem = isRefusal(error, 'invalid-board') ? error.problem : undefined;
  useEffect(() => {
    const first = problem?.errors?.[0];
    if (first?.line) editor.current?.goTo(first.line, first.column);
  }, [problem]);

  if (!open) return null;
  return (
    <Dialog title="Upload a board" onClose={onClose}>
      <div className="row">
        <FileButton label="Choose a file" onFile={run} />
        <small>or type the board below.</small>
      </div>
      <BoardEditor
        ref={editor}
        text={draft.text}
        onChange={(text) => setDraft({ ...draft, text, file: undefined })}
      />
      <small>A size, then that many rows: # is a wall, * a cookie and & a portal.</small>
      <ErrorMessage error={error}>
        {problem && (
          <BoardErrors
            problem={problem}
            text={sentText}
            onGoTo={(line, column) => editor.current?.goTo(line, column)}
          />
        )}
      </ErrorMessage>
      <div className="columns">
        <TextField
          label="Name of the board"
          placeholder={draft.fileName}
          value={draft.name}
          onChange={(name) => setDraft({ ...draft, name })}
        />
        <TextField
          label="Legend for other symbols"
          placeholder="D:wall,$:cookie"
          value={draft.legend}
          onChange={(legend) => setDraft({ ...draft, legend })}
        />
      </div>
      <div className="row">
        <Button look="primary" aria-busy={pending} onClick={() => run()}>
          Add the board
        </Button>
      </div>
    </Dialog>
  );
}
