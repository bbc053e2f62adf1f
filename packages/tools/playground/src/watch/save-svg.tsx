import { Icon } from '../controls/icon.js';

interface Props {
  name: string;
  /** Gives the text of the file, or nothing while there is no picture. */
  figure(): string | undefined | Promise<string | undefined>;
}

/** A button that saves a picture. */
export function SaveSvg({ name, figure }: Props) {
  async function save() {
    const text = await figure();
    if (!text) return;
    const link = document.createElement('a');
    link.href = URL.createObjectURL(new Blob([text], { type: 'image/svg+xml' }));
    link.download = `${name.toLowerCase().replace(/\W+/g, '-')}.svg`;
    link.click();
  }
  return (
    <button class="save" aria-label={`Save as SVG: ${name}`} title="Save as SVG" onClick={save}>
      <Icon name="save" />
    </button>
  );
}
