import { InputError, unknownName } from '@statespace/core';
import { gathered, type NumberedInstance, type InstanceList } from '@statespace/node/tools';

const MOST_SUGGESTED = 1000;

/**
 * The instances that `--pick 5,10..20,Corridor` names, in input order. A number is a place in the
 * file, unless the file numbers all its instances itself. There may be too many to hold them all.
 */
export function picked({ instances, count }: InstanceList, list: string): InstanceList {
  const items = list.split(',').map((item) => item.trim());
  const labels = new Float64Array(count);
  const names = new Set<string>();
  for (const { name, number } of instances) {
    labels[number - 1] = /^\d+$/.test(name) ? Number(name) : NaN;
    if (number <= MOST_SUGGESTED || items.includes(name)) names.add(name);
  }
  const isNumbered = labels.toSorted().every((label, at, all) => label > (all[at - 1] ?? -1));
  const numbers = isNumbered ? labels : labels.map((_, at) => at + 1);

  const tests = items.map((item): ((instance: NumberedInstance) => boolean) => {
    const [, low, high = low] = /^(\d+)(?:\s*(?:\.\.|-)\s*(\d+))?$/.exec(item) ?? [];
    if (low === undefined) {
      if (!names.has(item)) throw unknownName('instance', item, [...names]);
      return ({ name }) => name === item;
    }
    const absent = [low, high].find((end) => !numbers.includes(Number(end)));
    if (absent !== undefined) {
      throw new InputError(`--pick asks for instance ${absent}, not among the ${count} given`);
    }
    if (Number(low) > Number(high)) throw new InputError(`write --pick ${high}..${low}, low first`);
    return ({ number }) =>
      numbers[number - 1] >= Number(low) && numbers[number - 1] <= Number(high);
  });
  return gathered(function* () {
    for (const instance of instances) if (tests.some((test) => test(instance))) yield instance;
  });
}
