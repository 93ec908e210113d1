import { readFileSync } from 'node:fs';
import path from 'node:path';
import { allPostcodes } from 'malaysia-postcodes';
import { packageRoot } from '../../../generators/packageRoot.ts';
import { STATE_NAMES, STATES, type State } from './states.ts';

export interface City {
  name: string;
  postcodes: readonly string[];
}

/** One source writes "W.P. Labuan" and the other "Wp Labuan". */
const bare = (name: string): string => name.replace(/^W\.?P\.? /i, '');

const districtRows = readFileSync(path.join(packageRoot, 'data/malaysia-districts.csv'), 'utf8')
  .split('\n')
  .map((line) => line.split(',', 2).map(bare));

export function citiesOf(state: State): City[] {
  return allPostcodes
    .filter(({ name }) => bare(name) === STATE_NAMES[state])
    .flatMap(({ city }) => city.map(({ name, postcode }) => ({ name, postcodes: postcode })))
    .sort((a, b) => a.name.localeCompare(b.name, 'en'));
}

/** No source links a district to its cities, so both hang off the state. */
export function districtsOf(state: State): string[] {
  return districtRows
    .flatMap(([name, district]) => (name === STATE_NAMES[state] && district ? [district] : []))
    .sort();
}

export function stateOfPostcode(postcode: string): State | undefined {
  return STATES.find((state) =>
    citiesOf(state).some(({ postcodes }) => postcodes.includes(postcode)),
  );
}
