import { InputError } from '@statespace/core';
import { useLayoutEffect, useState } from 'preact/hooks';
import { useLatest } from '../use-latest.js';

/** The text goes into the address, which a browser limits to 2 MB once it is encoded. */
const MOST_KILOBYTES = 500;

/** Reads a file that is dropped anywhere on the page, or chosen in a file input. */
export function useDroppedFile(onText: (text: string) => void) {
  const [fault, setFault] = useState<string>();
  const [remark, setRemark] = useState<string>();
  // The reader may change a setting while the file is being read.
  const latest = useLatest(onText);
  async function open(files: FileList | null | undefined) {
    const [file, another] = files ?? [];
    if (!file) return;
    try {
      if (another) throw new InputError('there are several files; drop one');
      if (file.size > MOST_KILOBYTES * 1000) {
        throw new InputError(
          `the page takes files up to ${MOST_KILOBYTES} kB; use the command line`,
        );
      }
      const bytes = new Uint8Array(await file.arrayBuffer());
      // The decoder is large, so it is fetched only when it is needed.
      const { decodeText } = await import('@statespace/text/decode');
      let assumed: string | undefined;
      latest.current(decodeText(bytes, (note) => (assumed = `${file.name}: ${note}`)));
      setFault(undefined);
      setRemark(assumed);
    } catch (error) {
      setFault(`${file.name}: ${(error as Error).message}`);
    }
  }
  useLayoutEffect(() => {
    function take(event: DragEvent) {
      if (event.defaultPrevented || !event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      if (event.type === 'drop') void open(event.dataTransfer.files);
    }
    const types = ['dragover', 'drop'] as const;
    for (const type of types) addEventListener(type, take);
    return () => types.forEach((type) => removeEventListener(type, take));
  });
  function openChosen(input: HTMLInputElement) {
    void open(input.files);
    // Otherwise choosing the same file again would be no change, and raise no event.
    input.value = '';
  }
  function forget() {
    setFault(undefined);
    setRemark(undefined);
  }
  return { openChosen, fault, remark, forget };
}
