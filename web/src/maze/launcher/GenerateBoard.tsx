import { useState } from 'react';
import { api, bodyOf } from '../../api/client.js';
import type { Board } from '../../api/types.js';
import { Dialog } from '../../ui/Dialog.js';
import { Slider } from '../../ui/fields.js';
import { Form } from '../../ui/Form.js';
import { SeedField } from '../../launcher/SeedField.js';

interface Props {
  onBoard: (board: Board) => void;
  onClose: () => void;
}

export function GenerateBoard({ onBoard, onClose }: Props) {
  const [size, setSize] = useState(19);
  const [screens, setScreens] = useState(5);
  const [seed, setSeed] = useState<number>();
  const generate = () =>
    bodyOf(api.POST('/v1/boards/generate', { body: { size, screens, seed } })).then(onBoard);
  return (
    <Dialog title="Generate a board" onClose={onClose}>
      <Form submit="Generate" action={generate}>
        <Slider label="Size" min={9} max={64} value={size} onChange={setSize} data-first />
        <Slider label="Screens" min={1} max={12} value={screens} onChange={setScreens} />
        <SeedField value={seed} onChange={setSeed} />
      </Form>
    </Dialog>
  );
}
