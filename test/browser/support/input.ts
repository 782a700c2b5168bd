import type { Locator, Page } from 'playwright-core';

/** An input method, so that one scenario can be played by mouse and by keyboard alone. */
interface Input {
  /** Presses a button or follows a link, by its shortcut if this is the keyboard. */
  press(control: Locator, shortcut?: string): Promise<void>;
  tick(box: Locator): Promise<void>;
  choose(radio: Locator): Promise<void>;
  select(list: Locator, value: string): Promise<void>;
  /** Pulls a slider to its lowest value. */
  lower(slider: Locator): Promise<void>;
  type(field: Locator, text: string): Promise<void>;
}

function mouse(): Input {
  return {
    press: (control) => control.click(),
    tick: (box) => box.click(),
    choose: (radio) => radio.click(),
    select: async (list, value) => void (await list.selectOption(value)),
    lower: (slider) => slider.click({ position: { x: 2, y: 12 } }),
    type: (field, text) => field.fill(text),
  };
}

const MAX_PRESSES = 120;

function keyboard({ keyboard: keys }: Page): Input {
  async function pressUntil(key: string, done: () => Promise<boolean>, goal: Locator) {
    for (let presses = 0; !(await done()); presses++) {
      if (presses > MAX_PRESSES) throw new Error(`${key} does not reach ${goal}`);
      await keys.press(key);
    }
  }
  const hasFocus = (target: Locator) => target.evaluate((node) => node.matches(':focus-within'));
  const tabTo = (target: Locator) => pressUntil('Tab', () => hasFocus(target), target);

  return {
    async press(control, shortcut) {
      await (shortcut ? control.waitFor() : tabTo(control));
      await keys.press(shortcut ?? 'Enter');
    },
    async tick(box) {
      await tabTo(box);
      await keys.press('Space');
    },
    async choose(radio) {
      await tabTo(radio.locator('xpath=ancestor::fieldset'));
      await pressUntil('ArrowRight', () => radio.isChecked(), radio);
    },
    async select(list, value) {
      await tabTo(list);
      await keys.press('Home');
      await pressUntil('ArrowDown', async () => (await list.inputValue()) === value, list);
    },
    async lower(slider) {
      await tabTo(slider);
      await keys.press('Home');
    },
    async type(field, text) {
      await tabTo(field);
      await keys.press('ControlOrMeta+A');
      await keys.type(text);
    },
  };
}

export const INPUT_METHODS = [
  ['mouse', mouse],
  ['keyboard alone', keyboard],
] as const;
